// A character as a file or a link, and back. Reading throws an `Unreadable`.

const Transfer = {
  LINK: "#character=",
  MOST_BYTES: 1_000_000,

  /** @type {(data: Data) => DataMap} */
  accept(data) {
    if (!Tidy.isMap(data) || Reader.keys(data).length === 0) throw new Unreadable("it holds no character");
    const tidy = new Tidy(data);
    if (tidy.strays.length > 0) throw new Unreadable(`${Transfer.some(tidy.strays)} cannot be part of a character of ${GAME.title}`);
    return tidy.data;
  },

  /** @param {string[]} names */
  some(names) {
    return names.slice(0, 3).map((name) => `“${name.slice(0, 40)}”`).join(", ") + (names.length > 3 ? " and more" : "");
  },

  /** @param {DataMap} data */
  toFile(data) {
    const name = [...Typed.id(Reader.text(data, "name"))].slice(0, 40).join("") || "character";
    const text = [`# A character of ${Yaml.scalar(GAME.title)}`, ...Yaml.lines(data), ""].join("\n");
    return new File([text], `${name}.yaml`, { type: "application/yaml" });
  },

  /** @param {File} file */
  async fromFile(file) {
    if (file.size > Transfer.MOST_BYTES) throw new Unreadable("it is too large to be a character");
    const text = await file.text().catch(() => "\0");
    if (text.includes("\0")) throw new Unreadable("it is not a character file");
    return Transfer.accept(Yaml.read(text));
  },

  /** @param {string} text FNV-1a, so that a link that lost or changed a letter is not taken for another character. */
  checksum(text) {
    return ([...text].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 16777619), 2166136261) >>> 0).toString(36);
  },

  /** @param {DataMap} data A fragment, which a browser sends to no server. */
  toLink(data) {
    const bytes = Array.from(new TextEncoder().encode(JSON.stringify(data)), (byte) => String.fromCharCode(byte)).join("");
    const body = btoa(bytes).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
    return `${location.href.split("#")[0]}${Transfer.LINK}${body}.${Transfer.checksum(body)}`;
  },

  /** @param {string} hash */
  fromLink(hash) {
    const [body, checksum] = hash.slice(Transfer.LINK.length).split(".");
    const damaged = new Unreadable("it is damaged, or part of it is missing");
    if (checksum !== Transfer.checksum(body)) throw damaged;
    let data;
    try {
      const bytes = Uint8Array.from(atob(body.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0));
      data = JSON.parse(new TextDecoder().decode(bytes));
    } catch {
      throw damaged;
    }
    return Transfer.accept(data);
  },
};
