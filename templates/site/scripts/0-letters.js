// What search must know of each writing system.

const Letters = (() => {
  const UNSPACED = "\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}ー\\p{sc=Thai}\\p{sc=Lao}\\p{sc=Khmer}\\p{sc=Myanmar}\\p{sc=Tibetan}";
  const HAS_UNSPACED = new RegExp(`[${UNSPACED}]`, "u");
  /** Arabic and Hebrew join "the", "and" and "in" to the front of a word. */
  const STARTS_ANYWHERE = new RegExp(`^[${UNSPACED}\\p{sc=Arabic}\\p{sc=Hebrew}]`, "u");
  /** Between such a script and a word or a number in another. */
  const EDGE = new RegExp(`(?<=[${UNSPACED}]\\p{M}*)(?=[^${UNSPACED}\\p{M} ])|(?<=[^${UNSPACED}\\p{M} ])(?=[${UNSPACED}])`, "gu");
  /** Accents, the vowel marks of Hebrew and Arabic, and what is not seen. The vowel signs of other scripts spell the word. */
  const OPTIONAL = /[\u0300-\u036f\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7\u0610-\u061a\u064b-\u065f\u0670\u06d6-\u06ed]|['’‘ʼ׳״ـ\p{Cf}]|\p{VS}/gu;
  const PLAIN = new Map(
    "æae œoe øo ßss đd ðd þth łl ıi ħh ςσ ךכ םמ ןנ ףפ ץצ ٱا ىي یي کك ةه".split(" ").map((pair) => [pair[0], pair.slice(1)]),
  );
  const VARIANT = new RegExp(`[${[...PLAIN.keys()].join("")}]`, "g");
  /** The zeros of Arabic, Persian, Devanagari and Thai. */
  const ZEROS = [0xe50, 0x966, 0x6f0, 0x660];
  const KATAKANA_TO_HIRAGANA = -0x60;

  /** @param {string} digit */
  const plainDigit = (digit) => String(digit.charCodeAt(0) - (ZEROS.find((zero) => zero <= digit.charCodeAt(0)) ?? 0));

  return {
    /** @param {string} lower For `Site.fold`. */
    fold(lower) {
      const folded = lower
        .normalize("NFKD")
        .replace(OPTIONAL, "")
        .replace(VARIANT, (letter) => PLAIN.get(letter) ?? letter)
        .replace(/[٠-٩۰-۹०-९๐-๙]/g, plainDigit)
        .replace(/[^\p{L}\p{N}\p{M}]+/gu, " ");
      if (!HAS_UNSPACED.test(folded)) return folded;
      // Composed again, so that か does not find が.
      const kana = folded.replace(/[ァ-ヶ]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) + KATAKANA_TO_HIRAGANA));
      return kana.replace(/.[\u3099\u309a]/gu, (voiced) => voiced.normalize("NFC")).replace(EDGE, " ");
    },

    /** @param {string} text Whether it has letters of a script that puts no spaces between words. */
    isUnspaced: (text) => HAS_UNSPACED.test(text),

    /** @param {string} word */
    startsAnywhere: (word) => STARTS_ANYWHERE.test(word),

    /** @param {string} word Without the Arabic "the", it finds the word with or without. */
    withoutArticle: (word) => word.replace(/^ال(?=.{3})/, ""),
  };
})();
