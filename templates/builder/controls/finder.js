// Narrows a list of options by a search box, and by a filter for each value that sorts their kind.

class Finder {
  /** In a larger kind only names are searched, and there are no filters, so that little has to load. */
  static MOST_SEARCHED_IN_FULL = 5000;
  /** So few are taken in at a glance. */
  static FEWEST = 8;

  /**
   * @param {Model} model
   * @param {{title: string, options: Value[], type?: Type}} task
   * @param {() => void} onChange
   */
  constructor(model, { title, options, type }, onChange) {
    this.model = model;
    this.options = options;
    this.onChange = onChange;
    this.names = options.map((option) => Site.fold(Readable.of(option, type)));
    /** @type {string[]} All that is said of each, once that has loaded. */
    this.words = [];
    this.isLoaded = false;
    /** @type {Map<Facet, Set<Value> | undefined>} */
    this.filters = new Map();
    const label = say("builder.search_in", { title });
    this.search = Dom.make("input", { type: "search", placeholder: say("builder.search"), "aria-label": label, hidden: options.length < Finder.FEWEST, oninput: onChange });
    this.selects = Dom.make("div", { class: "filters" });
    if (options.length <= Finder.MOST_SEARCHED_IN_FULL) this.load();
  }

  async load() {
    const [first] = this.options;
    await this.model.details.fetch(this.options);
    this.isLoaded = true;
    if (Model.isListed(first) && !this.search.hidden) Dom.fill(this.selects, this.model.details.facets(first.kind).map((facet) => this.select(facet)));
    if (this.search.value !== "") this.onChange();
    this.index(0);
  }

  /** @param {number} first A few at a time, so that the first keystroke has little left to do. */
  index(first) {
    const end = Math.min(first + 200, this.options.length);
    for (let at = first; at < end; at++) this.wordsOf(at);
    if (end < this.options.length) setTimeout(() => this.index(end));
  }

  /** @param {Facet} facet */
  select(facet) {
    const onchange = () => {
      this.filters.set(facet, facet.words[select.selectedIndex - 1]?.holders);
      select.classList.toggle("is-set", select.selectedIndex > 0);
      this.onChange();
    };
    const words = facet.words.map(({ word }) => Dom.make("option", { value: word }, say("builder.filter", { label: facet.label, word })));
    const select = Dom.make("select", { "aria-label": facet.label, onchange }, Dom.make("option", { value: "" }, facet.label), words);
    return select;
  }

  /** @param {number} at */
  wordsOf(at) {
    if (!this.isLoaded) return this.names[at];
    if (this.words[at] === undefined) {
      const { description, aliases, facts } = this.model.details.loaded(this.options[at]);
      this.words[at] = this.names[at] + Site.fold(`${aliases} ${description} ${facts.map(([, value]) => value).join(" ")}`);
    }
    return this.words[at];
  }

  /** @returns {number[]} The places of those that fit. Those whose names match come first. */
  matches() {
    const [query, terms] = [Site.fold(this.search.value.trim()), Site.terms(this.search.value)];
    const filters = [...this.filters.values()];
    const passed = [...this.options.keys()].filter((at) => filters.every((holders) => holders?.has(this.options[at]) ?? true));
    if (terms.length === 0) return passed;
    const has = (/** @type {string} */ text) => terms.every((term) => text.includes(term));
    const rank = (/** @type {number} */ at) => [this.names[at] === query, this.names[at].startsWith(query), has(this.names[at]), true].indexOf(true);
    return passed.filter((at) => has(this.wordsOf(at))).map((at) => [rank(at), at]).sort(([a], [b]) => a - b).map(([, at]) => at);
  }
}
