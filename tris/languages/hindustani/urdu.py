"""Urdu's tables. Verbs are given by their stems."""

from functools import partial

from tris.languages.hindustani import tables
from tris.languages.hindustani.tables import Tables, four, rows

words = partial(tables.words, code="ur")

URDU = Tables(
    code="ur",
    stop="۔",
    conjunctions=tables.grouped(
        "ur",
        addition="اور نیز",
        contrast="لیکن مگر پر بلکہ جبکہ تاہم البتہ حالانکہ",
        cause="کیونکہ",
        result="لہذا لہٰذا چنانچہ اسلیے اسلئے",
    ),
    but="لیکن",
    alternatives=words("یا ورنہ چاہے خواہ"),
    complementiser="کہ",
    conditions=words("اگر جب بشرطیکہ چاہے خواہ بھلے جتنا جتنی جتنے جوں کاش گویا"),
    then=words("تو تب تبھی"),
    purposes=words("تاکہ"),
    concessions=words("اگرچہ حالانکہ گو اگرچیکہ"),
    reasons=words("چونکہ"),
    question_words=words("کیا کیوں کیسے کب کہاں کون آیا"),
    asking=words("کیوں کیسے کب کہاں کون"),
    without=words("بنا بغیر"),
    negations=words("نہیں نہ نا مت"),
    negation="نہیں",
    weak_negation="نہ",
    only=words("صرف محض فقط"),
    few=words("کوئی کسی کم بیشتر اکثر آدھے فیصد"),
    particles=words("بھی ہی تو"),
    sources=words("مطابق بموجب بقول"),
    hedges=words("شاید غالبا مبینہ"),
    openers=tables.phrases("پھر, پھر بھی, اس کے بعد, بعد میں, اس طرح, ساتھ ہی", "ur"),
    plain_reports=words(
        """کہ کہہ بتا بول مان سمجھا لکھ فرما اطلاع واضح وضاحت اعتراف تصدیق اعلان ذکر معلوم ظاہر یاد
        پتہ انکشاف جواب بیان"""
    ),
    believe="مان",
    doubts=words(
        """جھوٹ الزام دعوی دعوی ادعا پوچھ اندیشہ خدشہ شبہ شک انکار تردید افواہ امید توقع امکان ڈر
        سوال مطالبہ دھمکی انتباہ اندازہ غلط چاہ"""
    ),
    relatives={
        relative: (near, far)
        for relative, near, far in rows(
            """جو, یہ, وہ; جس, اس, اس; جن, ان, ان; جسے, اسے, اسے; جنہیں, انہیں, انہیں;
            جنھیں, انھیں, انھیں; جنہوں, انہوں, انہوں; جنھوں, انھوں, انھوں; جسکا, اس کا, اس کا;
            جسکی, اس کی, اس کی; جسکے, اس کے, اس کے; جسمیں, اس میں, اس میں; جہاں, وہاں, یہاں"""
        )
    },
    relative_subject="جو",
    demonstratives=("یہ", "یہ"),
    restricting=words("ایسا ایسے ایسی وہ اس ان اسی انہی وہی کوئی کسی ہر تمام سبھی ویسے"),
    one="ایک",
    ergative="نے",
    accusative="کو",
    genitives=words("کے کی کا"),
    agentive=words("ذریعہ ذریعے جانب طرف"),
    pronouns=tables.pronouns(
        """وہ, اس نے, اس اسکے, sg, 3; وہ, انہوں نے, ان انکے, pl, 3; وہ, انھوں نے, , pl, 3;
        یہ, اس نے, , sg, 3; میں, میں نے, میرے میری, sg, 1; ہم, ہم نے, ہمارے ہماری, pl, 1;
        تم, تم نے, تمہارے تمہاری, pl, 2; آپ, آپ نے, , pl, 3""",
        "ur",
    ),
    noun_endings=tables.endings(
        """ms, ا, ے; mp, ے, وں; mp, ا, اؤں; mp, , وں; fp, یاں, یوں; fp, ئیں, ؤں; fp, یں, وں"""
    ),
    invariant_nouns=words("رہنما راجا چچا دادا نانا ابا آقا دریا خدا میڈیا طلبا علما وزرا"),
    oblique_determiners={"یہ": "اس", "وہ": "اس", "کوئی": "کسی"},
    vowels="اآو",
    infinitive=("نا", "نے", "نی"),
    conjunctive=("کر", "کے"),
    imperfective=four("تا, تے, تی, تی"),
    perfective=four("ا, ے, ی, یں"),
    perfective_after_vowel=four("یا, ئے, ئی, ئیں"),
    irregular_perfectives={
        stem: tuple(forms)
        for stem, *forms in rows(
            """کر, کیا, کیے, کی, کیں; دے, دیا, دیے, دی, دیں; لے, لیا, لیے, لی, لیں;
            پی, پیا, پیے, پی, پیں; جی, جیا, جیے, جی, جیں; جا, گیا, گئے, گئی, گئیں;
            ہو, ہوا, ہوئے, ہوئی, ہوئیں; چھو, چھوا, چھوئے, چھوئی, چھوئیں;
            کہہ, کہا, کہے, کہی, کہیں"""
        )
    },
    subjunctive=four("ے, یں, وں, و"),
    subjunctive_after_vowel=four("ئے, ئیں, ؤں, ؤ"),
    irregular_subjunctives={
        stem: tuple(forms)
        for stem, *forms in rows(
            """ہو, ہو, ہوں, ہوں, ہو; دے, دے, دیں, دوں, دو; لے, لے, لیں, لوں, لو;
            پی, پیے, پئیں, پیوں, پیو; کہہ, کہے, کہیں, کہوں, کہو"""
        )
    },
    future=(" گا", " گے", " گی", " گی"),
    future_pattern="(?:^|[_یوںؤے])گ[اےی]$",
    bound_stems={"دے": "دی", "لے": "لی", "کہہ": "کہ"},
    present=four("ہے, ہیں, ہوں, ہو"),
    past=four("تھا, تھے, تھی, تھیں"),
    progressive=four("رہا, رہے, رہی, رہی"),
    obligation=words("چاہیے چاہئے چاہیئے چاہئیں"),
    go="جا",
    walk="چل",
    become="ہو",
    do="کر",
    can="سک",
    vectors=words("دے لے رکھ ڈال رہ سک چک پا"),
    never_ergative=words(
        "جا آ ہو لا بول بھول مل سک چک لگ پڑ رہ اٹھ بیٹھ لڑ ڈر چل بن پہنچ ٹکرا گھبرا"
    ),
    fixed_participles=words(
        "مل خاص بڑھ گھٹ بڑھا گھٹا کھل جم ہو ملا ہٹ بن ڈٹ بوجھ سمجھ بھر بدل چڑھ چل رہ چھپ پلٹ"
    ),
    fixed_after_postposition=words("لے چھوڑ"),
    fixed_after_noun=tables.phrases("زور دے, دھیان دے, دل لگا, گولی مار", "ur"),
    gerund_links=tables.links(
        """کے بعد, اس کے بعد, time; کے بعد سے, اس کے بعد سے, time; سے, اس سے, cause;
        کی وجہ سے, اس وجہ سے, cause; کے باعث, اس کے باعث, cause; کے سبب, اس کے سبب, cause;
        کے ساتھ ہی, اس کے ساتھ ہی, addition; کے باوجود, اس کے باوجود, contrast;
        کے بعد بھی, اس کے بعد بھی, contrast""",
        "ur",
    ),
    refraining=words("روک منع انکار بچ بچا ڈر ہٹ گریز پرہیز قاصر باز رہ محروم"),
    comparing=words("پہلے قبل زیادہ بہتر اچھا لے متعلق"),
)
