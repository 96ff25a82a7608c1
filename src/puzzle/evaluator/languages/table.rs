//! The judge's words in each language, in lower case. To add a language, add a block.
//!
//! They are model-translated, and unchecked by native speakers.

/// Each field is a list of words or phrases, with `|` between them.
pub(super) struct Vocabulary {
    pub plus: &'static str,
    pub minus: &'static str,
    pub times: &'static str,
    pub divided_by: &'static str,
    pub equals: &'static str,
    /// Everyday words that may come before a result, as "is" does.
    pub is: &'static str,
    /// What may come before the sign that opens a step, as "then" does.
    pub then: &'static str,
    /// Laughter in digits, whose last may be repeated. Laughter in letters (`wkwk`, `ㅋㅋ`) needs no
    /// list: like any other word, it cannot spoil an answer.
    pub laughter: &'static str,
    /// The calls that a hand cannot be solved. Spaces, accents and punctuation do not matter.
    pub no_solution: &'static str,
    /// What may come before such a call, as "there is" does.
    pub leads: &'static str,
}

pub(super) const VOCABULARIES: [Vocabulary; 11] = [
    // English, whose words for arithmetic are in `words`.
    Vocabulary {
        plus: "",
        minus: "",
        times: "",
        divided_by: "",
        equals: "",
        is: "",
        then: "",
        laughter: "",
        no_solution: "no solution|no solutions|no solution exists|no possible solution|\
            no answer|none|unsolvable|insolvable|not solvable|impossible|\
            not possible|isn't possible|can't be done|cannot be done|\
            can't be solved|cannot be solved|can't be made|cannot be made|\
            not doable|no sol",
        leads: "there is|there's|there are|it is|it's|it|it has",
    },
    // Chinese, simplified.
    Vocabulary {
        plus: "加|加上",
        minus: "减|减去|减掉",
        times: "乘|乘以|乘上",
        divided_by: "除|除以",
        equals: "等于",
        is: "是|就是|得|得到|为",
        then: "再|然后|然后再|接着|最后|又",
        laughter: "666|233|888",
        no_solution: "无解|没有解|没解|无答案|没有答案|没答案|不可能|算不出|算不出来|做不到",
        leads: "这题|此题|这道题|本题",
    },
    // Chinese, traditional.
    Vocabulary {
        plus: "加|加上",
        minus: "減|減去|減掉",
        times: "乘|乘以|乘上",
        divided_by: "除|除以",
        equals: "等於",
        is: "是|就是|得|得到|為",
        then: "再|然後|然後再|接著|最後",
        laughter: "666|888",
        no_solution: "無解|沒有解|沒解|無答案|沒有答案|沒答案|不可能|算不出|算不出來|做不到",
        leads: "這題|此題|這道題|本題",
    },
    // Thai.
    Vocabulary {
        plus: "บวก|บวกด้วย|บวกกับ",
        minus: "ลบ|ลบด้วย|ลบกับ",
        times: "คูณ|คูณด้วย|คูณกับ",
        divided_by: "หาร|หารด้วย|หารกับ|ส่วน",
        equals: "เท่ากับ",
        is: "ได้|จะได้|เป็น|คือ",
        then: "แล้ว|แล้วก็|จากนั้น",
        laughter: "555",
        no_solution: "ไม่มีคำตอบ|ไม่มีวิธี|ไม่มีเฉลย|ไม่มี|เป็นไปไม่ได้|ทำไม่ได้|แก้ไม่ได้",
        leads: "ข้อนี้|มัน",
    },
    // Indonesian.
    Vocabulary {
        plus: "tambah|ditambah|ditambahkan|ditambah dengan",
        minus: "kurang|kurangi|dikurang|dikurangi|dikurangi dengan",
        times: "kali|kalikan|dikali|dikalikan|dikali dengan|dikalikan dengan",
        divided_by: "bagi|dibagi|dibagi dengan",
        equals: "sama dengan",
        is: "jadi|adalah|hasilnya",
        then: "lalu|terus|kemudian",
        laughter: "",
        no_solution: "tidak ada solusi|tak ada solusi|gak ada solusi|ga ada solusi|\
            nggak ada solusi|tanpa solusi|tidak ada jawaban|gak ada jawaban|\
            tidak ada|tidak mungkin|gak mungkin|nggak mungkin|mustahil|tidak bisa|\
            gak bisa|nggak bisa",
        leads: "ini",
    },
    // Japanese.
    Vocabulary {
        plus: "たす|足す|プラス",
        minus: "ひく|引く|マイナス",
        times: "かける|掛ける|カケル",
        divided_by: "わる|割る|ワル",
        equals: "イコール",
        is: "は|で",
        then: "そして|次に|それから",
        laughter: "888",
        no_solution: "解なし|解無し|解がない|解はない|解がありません|答えなし|答えがない|\
            なし|不可能|無理|できない|作れない|解けない",
        leads: "これは",
    },
    // Korean.
    Vocabulary {
        plus: "더하기|플러스",
        minus: "빼기|마이너스",
        times: "곱하기",
        divided_by: "나누기",
        equals: "이퀄",
        is: "는|은",
        then: "그리고|그다음",
        laughter: "",
        no_solution: "해 없음|해가 없음|해가 없다|해가 없어요|답 없음|답이 없음|답이 없다|\
            답이 없어요|정답 없음|없음|불가능|불가능해요|불가능합니다",
        leads: "이건",
    },
    // Spanish.
    Vocabulary {
        plus: "más|mas",
        minus: "menos",
        times: "por|multiplicado por",
        divided_by: "entre|dividido|dividido por|dividido entre|sobre",
        equals: "igual|igual a|es igual a",
        is: "es|son|da",
        then: "luego|después|y luego",
        laughter: "",
        no_solution: "sin solución|no hay solución|no tiene solución|ninguna|\
            ninguna solución|imposible|no es posible|no se puede|no se puede hacer|\
            irresoluble",
        leads: "es",
    },
    // Portuguese, as in Brazil.
    Vocabulary {
        plus: "mais",
        minus: "menos",
        times: "vezes|multiplicado por",
        divided_by: "dividido|dividido por|sobre",
        equals: "igual|igual a|é igual a",
        is: "é|são|dá",
        then: "depois|então|e depois",
        laughter: "",
        no_solution: "sem solução|não tem solução|não há solução|não existe solução|nenhuma|\
            nenhuma solução|impossível|não é possível|não dá|insolúvel",
        leads: "é",
    },
    // German, which shares "plus" and "minus" with English.
    Vocabulary {
        plus: "",
        minus: "weniger",
        times: "mal|multipliziert mit",
        divided_by: "durch|geteilt durch|dividiert durch",
        equals: "gleich|ist gleich",
        is: "ist|sind|ergibt|macht",
        then: "und|dann|und dann",
        laughter: "",
        no_solution: "keine lösung|keine loesung|keine|unlösbar|unloesbar|nicht lösbar|\
            unmöglich|unmoeglich|nicht möglich|geht nicht",
        leads: "es gibt|es ist|es",
    },
    // French, which shares "plus" with English.
    Vocabulary {
        plus: "",
        minus: "moins",
        times: "fois|multiplié par|multiplie par",
        divided_by: "sur|divisé par|divise par",
        equals: "égal|égale|égalent|égal à|est égal à|egal|egale",
        is: "font|fait|donne",
        then: "et|puis|ensuite|et puis",
        laughter: "",
        no_solution: "pas de solution|aucune solution|sans solution|aucune|impossible|\
            pas possible|insoluble|infaisable",
        leads: "il n'y a|y a|c'est|ce n'est",
    },
];
