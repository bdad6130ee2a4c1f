// Sites arrive as lines of escaped HTML. Only a page of them at a time becomes elements,
// which keeps a long report quick.
const PAGE = 100;
const CARD =
  /<li data-kind="(.*?)" data-category="(.*?)" data-score="(.*?)" data-confidence="(.*?)">.*/g;
// The parts of a card that hold the user's words.
const TEXT_AND_ID = /(?<=<p class="excerpt">).*?(?=<\/p>)|(?<=<cite>).*?(?=<\/cite>)/g;
const LICENSOR = /(?<=<b>).*?(?=<\/b>)/g;
const element = (id) => document.getElementById(id);
const sites = Array.from(
  element("cards").textContent.matchAll(CARD),
  ([html, kind, category, score, confidence]) => ({ html, kind, category, score, confidence }),
);
let matches = [];
let render = (site) => site.html;

function wordsOf(site, parts) {
  const read = () => (site.html.match(parts) ?? []).map(textOf).join("\n");
  return parts === LICENSOR ? (site.licensor ??= read()) : (site.words ??= read());
}

function least(name) {
  const value = Number(element(name).value);
  element(`least-${name}`).value = value.toFixed(2);
  return value;
}

function filter() {
  const typed = element("word").value.trim();
  const isLicensor = element("licensor").checked;
  const pattern = patternOf(typed, isLicensor);
  const parts = isLicensor ? LICENSOR : TEXT_AND_ID;
  const chosen = element("category").value;
  const [score, confidence] = ["score", "confidence"].map(least);
  matches = sites.filter(
    (site) =>
      Number(site.score) >= score &&
      Number(site.confidence) >= confidence &&
      ["", site.kind, site.category].includes(chosen) &&
      (!typed || wordsOf(site, parts).search(pattern) >= 0),
  );
  render = (site) => (typed ? site.html.replace(parts, (part) => marked(part, pattern)) : site.html);
  element("clear").disabled = !(typed || isLicensor || chosen || score || confidence);
  // On a narrow screen the filters stand above the list, and should not jump while in use.
  const [status, list] = ["status", "list"].map((id) => element(id).getBoundingClientRect());
  element("list").replaceChildren();
  show(PAGE);
  if (list.top < status.bottom) scrollTo(0, 0);
}

// Returns the first of the sites that it adds.
function show(count) {
  const list = element("list");
  const before = list.children.length;
  list.insertAdjacentHTML("beforeend", matches.slice(before, before + count).map(render).join(""));
  const shown = list.children.length;
  const [some, all] = [matches.length, sites.length].map((each) => each.toLocaleString("en"));
  element("more").hidden = element("all").disabled = shown === matches.length;
  element("status").textContent =
    `${some} of ${all} sites match` +
    (shown < matches.length ? `; showing ${shown.toLocaleString("en")}` : "");
  return list.children[before];
}

function clearFilters() {
  element("filters").reset();
  filter();
  element("word").focus();
}

element("filters").addEventListener("input", filter);
element("filters").addEventListener("submit", (event) => event.preventDefault());
element("clear").addEventListener("click", clearFilters);
element("more").addEventListener("click", () => show(PAGE).querySelector("summary").focus());
element("all").addEventListener("click", () => show(Infinity));
element("print").addEventListener("click", () => print());
addEventListener("beforeprint", () => show(Infinity));
filter();
