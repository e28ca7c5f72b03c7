"""Hindi's tables. Verbs are given by their stems."""

from functools import partial

from tris.languages.hindustani import tables
from tris.languages.hindustani.tables import Tables, four, rows

words = partial(tables.words, code="hi")

HINDI = Tables(
    code="hi",
    stop="।",
    conjunctions=tables.grouped(
        "hi",
        addition="और तथा एवं व",
        contrast="लेकिन मगर पर परंतु परन्तु किंतु किन्तु बल्कि जबकि वहीं हालांकि",
        cause="क्योंकि",
        result="इसलिए इसीलिए इसलिये अतः लिहाज़ा",
    ),
    but="लेकिन",
    alternatives=words("या अथवा वरना अन्यथा चाहे"),
    complementiser="कि",
    conditions=words("अगर यदि जब बशर्ते चाहे भले जितना जितनी जितने ज्यों काश मानो"),
    then=words("तो तब तभी"),
    purposes=words("ताकि"),
    concessions=words("हालांकि यद्यपि"),
    reasons=words("चूंकि चूँकि"),
    question_words=words("क्या क्यों कैसे कब कहां कौन किसने"),
    asking=words("क्यों कैसे कब कहां कौन किसने किसे किसको"),
    without=words("बिना बगैर"),
    negations=words("नहीं न ना मत"),
    negation="नहीं",
    weak_negation="न",
    only=words("केवल सिर्फ़ मात्र"),
    few=words("कोई किसी कम अधिकांश ज़्यादातर अधिकतर आधे फ़ीसदी प्रतिशत बिरले"),
    particles=words("भी ही तो"),
    sources=words("अनुसार मुताबिक"),
    hedges=words("शायद संभवतः कथित संभवत"),
    openers=tables.phrases("फिर, फिर भी, इसके बाद, उसके बाद, बाद में, इस तरह, साथ ही", "hi"),
    plain_reports=words(
        """कह बता बोल मान समझा लिख जानकारी स्पष्ट साफ़ स्वीकार पुष्टि घोषणा ऐलान उल्लेखनीय गौरतलब
        मालूम ज्ञात ज्ञातव्य विदित ज़ाहिर ध्यान पता खुलासा जवाब बयान सूचना"""
    ),
    believe="मान",
    doubts=words(
        """झूठ आरोप दावा पूछ आशंका संदेह शक इनकार इंकार इन्कार खंडन अफ़वाह उम्मीद आशा संभावना डर सवाल मांग
        धमकी चेतावनी अनुमान इल्ज़ाम गलत अटकलें चाह"""
    ),
    relatives={
        relative: (near, far)
        for relative, near, far in rows(
            """जो, यह, वह; जिस, इस, उस; जिन, इन, उन; जिसे, इसे, उसे; जिन्हें, इन्हें, उन्हें;
            जिसने, इसने, उसने; जिन्होंने, इन्होंने, उन्होंने; जिसमें, इसमें, उसमें;
            जिनमें, इनमें, उनमें; जिससे, इससे, उससे; जिनसे, इनसे, उनसे; जिसका, इसका, उसका;
            जिसकी, इसकी, उसकी; जिसके, इसके, उसके; जिनका, इनका, उनका; जिनकी, इनकी, उनकी;
            जिनके, इनके, उनके; जिसको, इसको, उसको; जिनको, इनको, उनको; जिसपर, इसपर, उसपर;
            जहां, वहां, यहां"""
        )
    },
    relative_subject="जो",
    demonstratives=("यह", "ये"),
    restricting=words("ऐसा ऐसे ऐसी वह वे वो उस उन उसी उन्हीं वही कोई किसी हर प्रत्येक सभी वैसे"),
    one="एक",
    ergative="ने",
    accusative="को",
    genitives=words("के की का"),
    agentive=words("द्वारा"),
    pronouns=tables.pronouns(
        """वह, उसने, उसके उसकी, sg, 3; वे, उन्होंने, उनके उनकी, pl, 3; यह, इसने, इसके इसकी, sg, 3;
        ये, इन्होंने, इनके इनकी, pl, 3; मैं, मैंने, मेरे मेरी, sg, 1; हम, हमने, हमारे हमारी, pl, 1;
        तुम, तुमने, तुम्हारे तुम्हारी, pl, 2; आप, आपने, आपके आपकी, pl, 3; वो, उसने, , sg, 3""",
        "hi",
    ),
    noun_endings=tables.endings(
        """ms, ा, े; mp, े, ों; mp, ी, ियों; mp, ि, ियों; mp, ा, ाओं; mp, ु, ुओं; mp, ू, ुओं;
        mp, , ों; fp, ियां, ियों; fp, एं, ओं; fp, ें, ों"""
    ),
    invariant_nouns=words(
        """नेता पिता राजा चाचा मामा दादा नाना वक्ता प्रवक्ता अभिनेता कार्यकर्ता उपभोक्ता मतदाता विजेता
        निर्माता देवता मुखिया दरोगा योद्धा अधिवक्ता संवाददाता श्रोता युवा मीडिया विक्रेता"""
    ),
    oblique_determiners={"यह": "इस", "वह": "उस", "ये": "इन", "वे": "उन", "कोई": "किसी"},
    vowels="ािीुूेोआओ",
    infinitive=("ना", "ने", "नी"),
    conjunctive=("कर", "के"),
    imperfective=four("ता, ते, ती, ती"),
    perfective=four("ा, े, ी, ीं"),
    perfective_after_vowel=four("या, ए, ई, ईं"),
    irregular_perfectives={
        stem: tuple(forms)
        for stem, *forms in rows(
            """कर, किया, किए, की, कीं; दे, दिया, दिए, दी, दीं; ले, लिया, लिए, ली, लीं;
            पी, पिया, पिए, पी, पीं; जी, जिया, जिए, जी, जीं; सी, सिया, सिए, सी, सीं;
            जा, गया, गए, गई, गईं; हो, हुआ, हुए, हुई, हुईं; छू, छुआ, छुए, छुई, छुईं"""
        )
    },
    subjunctive=four("े, ें, ूं, ो"),
    subjunctive_after_vowel=four("ए, एं, ऊं, ओ"),
    irregular_subjunctives={
        stem: tuple(forms)
        for stem, *forms in rows(
            """हो, हो, हों, होऊं, हो; दे, दे, दें, दूं, दो; ले, ले, लें, लूं, लो;
            पी, पिए, पिएं, पिऊं, पियो; जी, जिए, जिएं, जिऊं, जियो; छू, छुए, छुएं, छुऊं, छुओ"""
        )
    },
    future=four("गा, गे, गी, गी"),
    future_pattern="(?:[ेएूऊोओ]ं?)ग[ाेी]$",
    bound_stems={},
    present=four("है, हैं, हूं, हो"),
    past=four("था, थे, थी, थीं"),
    progressive=four("रहा, रहे, रही, रही"),
    obligation=words("चाहिए चाहिये"),
    go="जा",
    walk="चल",
    become="हो",
    do="कर",
    can="सक",
    vectors=words("दे ले रख डाल रह सक चुक पा"),
    never_ergative=words("जा आ हो ला बोल भूल मिल सक चुक लग पड़ रह उठ बैठ लड़ डर चल बन पहुंच टकरा घबरा"),
    fixed_participles=words(
        """मिल खास विशेष बढ़ घट बढ़ा घटा खुल जम हो मिला हट बन डट जानबूझ बूझ समझ भर बदल चढ़ चल कस
        रह छिप छुप उलट पलट"""
    ),
    fixed_after_postposition=words("ले छोड़"),
    fixed_after_noun=tables.phrases("ज़ोर दे, बल दे, ध्यान रख, ध्यान दे, मन लगा, गोली मार", "hi"),
    gerund_links=tables.links(
        """के बाद, इसके बाद, time; के बाद से, इसके बाद से, time; के पश्चात, इसके पश्चात, time;
        से, इससे, cause; के कारण, इसके कारण, cause; की वजह से, इस वजह से, cause;
        के चलते, इसके चलते, cause; के साथ ही, इसके साथ ही, addition;
        के बावजूद, इसके बावजूद, contrast; के बाद भी, इसके बाद भी, contrast""",
        "hi",
    ),
    refraining=words("रोक मना इनकार इंकार इन्कार बच बचा डर हट चूक परहेज़ कतरा हिचक रह वंचित छूट"),
    comparing=words("पहले पूर्व ज़्यादा अधिक बेहतर अच्छा लेकर संबंधित जुड़े जुड़ी जुड़ा"),
)
