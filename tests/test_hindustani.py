"""Hindi and Urdu: rules on given trees, then raw text. The references are model-labelled."""

import json
import unicodedata

import pytest
import regex

from tris import Model, Simplifier
from tris.formats.passages import from_treebank
from tris.hypothesis import Switches
from tris.languages import language
from tris.languages.hindustani import syllables
from tris.languages.hindustani.chunks import is_complex
from tris.syntax import stanza_models
from tris.syntax.conllu_reader import parse_conllu
from tris.syntax.parser import Parser, shared_parser

MASC, FEM = "Gender=Masc|Number=Sing", "Gender=Fem|Number=Sing"
WROTE = f"""रवि/PROPN/7/nsubj//{MASC} लंबी/ADJ/3/amod चिट्ठी/NOUN/4/obj//{FEM}
    लिखकर/VERB/7/advcl/लिख जल्दी/ADV/7/advmod घर/NOUN/7/obl गया/VERB/0/root/जा/{MASC}|Aspect=Perf
    ।/PUNCT/7/punct"""
SAID = """मीरा/PROPN/3/nsubj ने/ADP/1/case कहा/VERB/0/root/कह कि/SCONJ/7/mark गाड़ी/NOUN/7/nsubj
    कल/NOUN/7/obl आएगी/VERB/3/ccomp/आना ।/PUNCT/3/punct"""


def tree(notation):
    """form/UPOS/head/relation, then perhaps /lemma and /features."""
    lines = []
    for number, word in enumerate(notation.split(), 1):
        form, upos, head, deprel, lemma, feats = [*word.split("/"), "", ""][:6]
        lines.append(
            "\t".join(
                [str(number), form, lemma or form, upos, "_", feats or "_", head, deprel, "_", "_"]
            )
        )
    return next(parse_conllu(lines, lambda _: "hi"))[1]


def by_rule(notation, *options):
    switches = Switches(
        frozenset(language("hi").guards) if options else frozenset(), frozenset(options)
    )
    output = language("hi").analyse(tree(notation), switches).rule_output
    return [sentence.text.rstrip(" ।") for sentence in output]


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ((), ["रवि ने लंबी चिट्ठी लिखी", "रवि जल्दी घर गया"]),
        (("no-case-repair",), ["रवि लंबी चिट्ठी लिखी", "रवि जल्दी घर गया"]),
        (("no-shared-arguments",), ["रवि ने लंबी चिट्ठी लिखी", "जल्दी घर गया"]),
        (("no-participles",), ["रवि लंबी चिट्ठी लिखकर जल्दी घर गया"]),
    ],
)
def test_each_step_can_be_switched_off(options, expected):
    assert by_rule(WROTE, *options) == expected


def test_only_the_first_system_breaks_after_a_reporting_verb():
    assert len(by_rule(SAID)) == 1
    assert by_rule(SAID, "break-at-ki") == ["मीरा ने कहा", "गाड़ी कल आएगी"]


def test_a_sentence_of_five_words_is_simple_and_passes_through_the_rules():
    short = "रवि/PROPN/4/nsubj खाकर/VERB/4/advcl/खा घर/NOUN/4/obl गया/VERB/0/root/जा"
    found = [is_complex(t, language("hi").verb_chunks(t)) for t in map(tree, (short, WROTE))]
    assert (found, len(by_rule(short))) == ([False, True], 1)


def test_syllables():
    assert list(map(syllables.devanagari, ["कमरा", "कमल", "विद्यालय", "घर"])) == [2, 2, 3, 1]
    assert list(map(syllables.urdu, ["پانی", "کتاب"])) == [2, 2]


RAW = {
    "गीता केला खाकर बाज़ार गई।": "गीता ने केला खाया। गीता बाज़ार गई।",
    "किसान ने खेत जाकर बीज बोए।": "किसान खेत गया। किसान ने बीज बोए।",
    "बिजली चली गई और सारी दुकानें बंद हो गईं।": "बिजली चली गई। सारी दुकानें बंद हो गईं।",
    "बस देर से आई लेकिन हम समय पर पहुँचे।": "बस देर से आई। लेकिन हम समय पर पहुँचे।",
    "सुनील ने laptop खोला और email भेजा।": "सुनील ने laptop खोला। सुनील ने email भेजा।",
    "रवि ने चाय बनाई और बाजार गया।": "रवि ने चाय बनाई। रवि बाजार गया।",
    "छात्र परीक्षा देकर बाहर आए।": "छात्रों ने परीक्षा दी। छात्र बाहर आए।",
    "मजदूर काम खत्म करके घर चले गए।": "मजदूरों ने काम खत्म किया। मजदूर घर चले गए।",
    "बच्चों के शोर मचाने से दादा जाग गए।": "बच्चों ने शोर मचाया। इससे दादा जाग गए।",
    "उसके मेहनत करने के बावजूद नतीजा खराब रहा।": "उसने मेहनत की। इसके बावजूद नतीजा खराब रहा।",
    "गीता ने चिट्ठी लिखकर भाई को भेजी।": "गीता ने चिट्ठी लिखी। गीता ने चिट्ठी भाई को भेजी।",
    "गवाह ने कहा कि ताला तोड़कर रमेश ने सामान निकाला।": "गवाह ने कहा कि रमेश ने ताला तोड़ा। रमेश ने सामान निकाला।",
    'उसने कहा, "मैं आया और मैंने देखा।"': None,
    "लोग मानते थे कि धरती चपटी है और सूरज घूमता है।": None,
    "वह बिना खाना खाए और पानी पिए चला गया।": None,
    "तुम कब आए और कहां ठहरे": None,
    "दादी ने हंसकर कहा कि खाना तैयार है।": None,
    "मालिक ने किराया कम करने से इन्कार कर दिया।": None,
    "कोच ने खिलाड़ियों को अभ्यास कर आगे बढ़ने की सलाह दी।": None,
    "عدالت نے کل اس درخواست کو مسترد کر دیا ہے۔": None,
    "کمپنی نے نئی سڑک کا کام شروع کر دیا۔": None,
    "अगर बाढ़ आई और पुल टूटा तो रास्ता बंद होगा।": None,
    "आप चाय पिएँगे या आप कॉफ़ी लेंगे?": None,
    "उसने दावा किया कि वह बीमार था और वह घर पर था।": None,
    "किसी ने दरवाज़ा खोलकर अंदर नहीं देखा।": None,
    "بجلی چلی گئی اور ساری دکانیں بند ہو گئیں۔": "بجلی چلی گئی۔ ساری دکانیں بند ہو گئیں۔",
    "علی خط لکھ کر بازار گیا۔": "علی نے خط لکھا۔ علی بازار گیا۔",
    "مریم دودھ پی کر سو گئی۔": "مریم نے دودھ پیا۔ مریم سو گئی۔",
    "اگر سیلاب آیا اور پل ٹوٹا تو راستہ بند ہوگا۔": None,
}


@pytest.mark.parametrize("source", RAW)
def test_raw_text(simplifier, source):
    assert simplifier.simplify(source)[0].best.text == (RAW[source] or source)


@pytest.mark.parametrize(
    ("plain", "typed"),
    [
        ("बाज़ार", "बा\u095bार"),
        ("बाज़ार", "बाजार"),
        ("।", "|"),
        ("2", "२"),
        ("बच्चे", "बच्\u200dचे"),
        ("ک", "ك"),
        ("ی", "ي"),
    ],
)
def test_spelling_changes_no_decision_and_is_kept(simplifier, plain, typed):
    texts = ("गीता बाज़ार गई और 2 बच्चे घर पर रहे।", "بجلی چلی گئی اور ساری دکانیں بند ہو گئیں۔")
    text = next(text for text in texts if plain in text)
    usual, other = (r.best for r in simplifier.simplify_many([text, text.replace(plain, typed)]))
    assert len(usual.texts) == 2
    assert other.texts == [sentence.replace(plain, typed) for sentence in usual.texts]


@pytest.mark.parametrize(
    ("lang", "sentences"),
    [
        ("hi", ['उसने " हाँ " कहा ; फिर गया !', 'वह बोला , " चलो । "', "सब चले ।"]),
        ("ur", ["اس نے ہاں کہا ؛ پھر گیا !", "کیا وہ آیا ؟", "وہ آیا ۔"]),
    ],
)
def test_marks_that_touch_their_words_are_tokens(lang, sentences):
    text = regex.sub(r'" (.+?) "', r'"\1"', regex.sub(r" ([,;!।؛؟۔])", r"\1", " ".join(sentences)))
    (found,) = shared_parser(lang, "compact").parse([text])
    assert [" ".join(token.text for token in tree.tokens) for _, tree in found] == sentences


def test_hindis_weights_hold_no_spelling_so_that_urdu_can_use_them():
    weights = Model.load("minimal", "hi").weights
    assert Model.load("minimal", "ur").weights == weights
    assert not any("DEVANAGARI" in unicodedata.name(c) for name in weights for c in name)


@pytest.mark.parametrize("lang", ["hi", "ur"])
def test_the_compact_models_are_small_and_the_fast_path_is_stanzas(lang):
    folder = stanza_models.SHIPPED / lang / "parser"
    assert sum(file.stat().st_size for file in folder.iterdir()) <= 20e6
    texts = [text for text in RAW if (text[0] > "\u0900") == (lang == "hi")]
    fast, plain = (
        [[row[:8] for _, t in found for row in t.rows] for found in parser.parse(texts)]
        for parser in (shared_parser(lang, "compact"), Parser(lang, str(folder)))
    )
    assert fast == plain


SSF = """<Sentence id='7'>
1\t((\tNP\t<fs name='NP' drel='k1:VGF'>
1.1\t{}\tNNP\t<fs af='{},n,m,sg,3,d,0,0'>
\t))
2\t((\tVGF\t<fs name='VGF' drel='ccof:CCP'>
2.1\t{}\tVM\t<fs af='{},v,m,sg,any,,yA,yA'>
\t))
3\t((\tNULL__CCP\t<fs name='CCP'>
3.1\tNULL\tCC\t<fs af=',,,,,,,'>
\t))
</Sentence>
"""


@pytest.mark.parametrize("words", [("रवि", "रवि", "आया", "आ"), ("ravi", "ravi", "AyA", "A")])
def test_ssf_in_utf8_and_wx_with_a_null_node(tris, tmp_path, words):
    (tmp_path / "news.txt").write_text(SSF.format(*words), "utf-8")
    record = json.loads(tris("simplify", tmp_path / "news.txt", "--format", "jsonl")[1])
    (sentence,) = record["hypotheses"][0]["sentences"]
    assert (record["id"], sentence["subject"], sentence["verb"]) == ("7", "रवि", "आया")


def test_every_ssf_sentence_gives_a_record(tris, shared):
    for path in sorted(p for p in (shared / "data/ssf").glob("*/**/*") if p.is_file())[::4]:
        status, out, _ = tris("simplify", path, "--format", "jsonl")
        assert (status, len(out.splitlines())) == (0, path.read_bytes().count(b"<Sentence")), path


@pytest.mark.parametrize("name", ["hindi", "urdu"])
def test_behaviour_cases(shared, simplifier, name):
    cases = [json.loads(line) for line in (shared / f"cases/{name}.jsonl").open(encoding="utf-8")]
    results = simplifier.simplify_many(case["source"] for case in cases)
    missed = [c for c, r in zip(cases, results, strict=True) if r.best.texts not in c["references"]]
    assert [case["source"] for case in missed if case["kind"].startswith("guard")] == []
    assert len(missed) <= 0.15 * len(cases)


@pytest.mark.parametrize("from_text", [False, True])
@pytest.mark.parametrize(("lang", "name"), [("hi", "hi_pud.first500"), ("ur", "ur_udtb.dev")])
def test_no_crash_and_no_lost_content_word(shared, lang, name, from_text):
    """A verb may change its form, so it counts as kept if a sentence's spans hold it."""
    passages = list(from_treebank(shared / f"data/treebanks/{name}.conllu.gz", "conllu", lang))
    simplifier = Simplifier.load("minimal", lang)
    results = (
        simplifier.simplify_many(passage.text for passage in passages)
        if from_text
        else (found[0] for _, found in simplifier.simplify_passages(passages))
    )
    lost = []
    for passage, result in zip(passages, results, strict=True):
        assert not result.failed, result.skipped
        spans = [span for sentence in result.best.sentences for span in sentence.spans]
        for token in getattr(passage.parsed, "tokens", ()):
            in_spans = any(a <= token.start < b for a, b in spans)
            if (
                token.is_content
                and token.text not in result.best.text
                and not (token.upos == "VERB" and in_spans)
            ):
                lost.append((token.text, result.source, result.best.text))
    assert lost == []
