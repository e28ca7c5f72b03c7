const PAGE = 50;
const byId = (id) => document.getElementById(id);
const make = (tag, textContent = "") => Object.assign(document.createElement(tag), { textContent });
const cloned = (id) => byId(id).content.firstElementChild.cloneNode(true);

// Choices, by source sentence, outlive a new text and a reload of this tab.
const choices = new Map(JSON.parse(sessionStorage.getItem("choices") ?? "[]"));
let results = [];
let asked = {};
let shown = PAGE;

function say(message, isFault = false) {
  byId("status").textContent = message;
  byId("status").classList.toggle("fault", isFault);
}

async function simplify(request) {
  const response = await fetch("api/simplify", {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(request),
  });
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.detail);
  return answer.results;
}

function choose(source, sentences) {
  if (sentences.length) choices.set(source, sentences);
  else choices.delete(source);
  sessionStorage.setItem("choices", JSON.stringify([...choices]));
  countChoices();
}

function countChoices() {
  byId("download").textContent = `Download training file (${choices.size})`;
  byId("download").disabled = !choices.size;
}

function light(element, source, spans) {
  const characters = Array.from(source); // offsets count code points, not UTF-16 units
  const slice = (start, end) => characters.slice(start, end).join("");
  let position = 0;
  element.replaceChildren();
  for (const [start, end] of spans) {
    element.append(slice(position, start), make("mark", slice(start, end)));
    position = end;
  }
  element.append(slice(position));
}

function featureTable(features, guards, source) {
  const table = make("table");
  table.createTHead().insertRow().append(...["Feature", "Value", "Weight", "Share of score"].map((name) => make("th", name)));
  const rows = Object.entries(features).map(([name, { value, weight }]) => [name, value, weight, value * weight]);
  const body = table.createTBody();
  for (const [name, ...numbers] of rows.filter((row) => row[3]).sort((a, b) => Math.abs(b[3]) - Math.abs(a[3]))) {
    body.insertRow().append(make("td", name), ...numbers.map((number) => make("td", number.toFixed(3))));
  }
  const box = make("div");
  for (const { guard, rule, span } of guards) {
    box.append(make("p", `The ${guard} guard kept the ${rule} at “${Array.from(source).slice(...span).join("")}” in place.`));
  }
  box.append(table);
  return box;
}

async function explain(result, hypothesis, row) {
  const panel = row.querySelector(".features");
  if (!panel.cells[0].firstChild) {
    const text = result.source.replace(/[\r\n]/g, " ");
    const [again] = await simplify({ ...asked, text, lang: result.lang, lines: true, explain: true });
    const squeezed = (h) => h.text.replace(/\s+/g, " ");
    const twin = again.hypotheses.find((h) => squeezed(h) === squeezed(hypothesis));
    panel.cells[0].replaceChildren(featureTable(twin?.features ?? {}, again.guards ?? [], text));
  }
  panel.hidden = !panel.hidden;
  row.querySelector(".why").ariaExpanded = !panel.hidden;
}

function hypothesisRow(result, hypothesis, section) {
  const row = cloned("hypothesis");
  const source = section.querySelector(".source");
  const texts = hypothesis.sentences.map((sentence) => sentence.text.replace(/\s+/g, " "));
  row.querySelector(".rank").textContent = hypothesis.rank;
  row.querySelector(".probability").textContent = `${(100 * hypothesis.probability).toFixed(1)}%`;
  row.querySelector(".grade").textContent = `${result.grade.toFixed(1)} → ${hypothesis.grade.toFixed(1)}`;
  row.querySelector(".sentences").lang = result.lang;
  for (const sentence of hypothesis.sentences) {
    const span = Object.assign(make("span", sentence.text), { tabIndex: 0, title: sentence.rule });
    span.onmouseenter = span.onfocus = () => light(source, result.source, sentence.spans);
    span.onmouseleave = span.onblur = () => light(source, result.source, []);
    row.querySelector(".sentences").append(span);
  }
  const radio = row.querySelector("input");
  radio.name = `best-${result.id}`;
  radio.checked = choices.get(result.source)?.join("\n") === texts.join("\n");
  radio.onchange = () => {
    choose(result.source, texts);
    section.querySelector("textarea").value = texts.join("\n");
  };
  row.querySelector(".why").onclick = () => explain(result, hypothesis, row).catch((error) => say(error.message, true));
  return row;
}

function resultSection(result, hypotheses) {
  const section = cloned("result");
  Object.assign(section.querySelector(".source"), { textContent: result.source, lang: result.lang ?? "" });
  if (result.skipped) {
    section.querySelector(".note").textContent = `Unchanged: ${result.skipped}.`;
    section.querySelectorAll("table, details").forEach((part) => part.remove());
    return section;
  }
  if (result.lang === "ur") section.querySelector(".source").dir = "rtl";
  section.querySelector("table").append(...hypotheses.map((h) => hypothesisRow(result, h, section)));
  if (result.lang === "ur") section.querySelectorAll(".sentences").forEach((cell) => (cell.dir = "rtl"));
  const correction = section.querySelector("textarea");
  const best = result.hypotheses[0].sentences.map((sentence) => sentence.text.replace(/\s+/g, " "));
  correction.value = (choices.get(result.source) ?? best).join("\n");
  correction.oninput = () => {
    section.querySelectorAll("input").forEach((radio) => (radio.checked = false));
    choose(result.source, correction.value.split("\n").map((line) => line.trim()).filter(Boolean));
  };
  return section;
}

function draw() {
  const query = byId("search").value.trim().toLowerCase();
  const matching = results
    .map((result) => [result, result.hypotheses.filter((h) => h.text.toLowerCase().includes(query))])
    .filter(([, hypotheses]) => hypotheses.length);
  byId("results").replaceChildren(...matching.slice(0, shown).map((pair) => resultSection(...pair)));
  byId("more").hidden = matching.length <= shown;
  const split = results.filter((result) => result.hypotheses[0].sentences.length > 1).length;
  say(query ? `Sentences that match: ${matching.length} of ${results.length}.` : `Sentences split: ${split} of ${results.length}.`);
}

byId("form").onsubmit = async (event) => {
  event.preventDefault();
  const request = { model: byId("model").value || null, k: Number(byId("k").value) };
  byId("submit").disabled = true;
  say("Simplifying…");
  try {
    results = await simplify({ ...request, text: byId("text").value });
    [asked, shown] = [request, PAGE];
    draw();
  } catch (error) {
    say(error.message, true);
  } finally {
    byId("submit").disabled = false;
  }
};
byId("search").oninput = () => { shown = PAGE; draw(); };
byId("more").onclick = () => { shown += PAGE; draw(); };
byId("download").onclick = () => {
  const lines = [...choices].map(([source, sentences], at) => `${JSON.stringify({ id: `${at + 1}`, source, references: [sentences] })}\n`);
  const href = URL.createObjectURL(new Blob(lines, { type: "application/jsonl" }));
  Object.assign(make("a"), { href, download: "choices.jsonl" }).click();
  URL.revokeObjectURL(href);
};

countChoices();
for (const [name, languages] of Object.entries(await (await fetch("api/models")).json())) {
  byId("model").add(new Option(`${name} (${languages.join(", ")})`, name));
}
