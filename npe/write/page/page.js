"use strict";
// Only a page of sites is laid out at a time, which keeps a long report quick.
const PAGE = 100;
const [filters, word, category, score, least, status_, more] = [
  "filters", "word", "category", "score", "least", "status", "more",
].map((id) => document.getElementById(id));
const sites = Array.from(document.querySelectorAll(".sites > li"), (item) => ({
  item,
  category: item.dataset.category,
  score: Number(item.dataset.score),
}));
let matches = [];
let shown = 0;

function fold(text) {
  return text.normalize("NFC").toLowerCase().replaceAll("’", "'");
}

function wordsOf(site) {
  return (site.words ??= fold(site.item.firstChild.textContent));
}

function filter() {
  for (const site of matches.slice(0, shown)) site.item.classList.remove("shown");
  const typed = fold(word.value.trim()).replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const wordStart = new RegExp(`(?<![\\p{L}\\p{N}])${typed}`, "u");
  const [wanted, lowest] = [category.value, Number(score.value)];
  matches = sites.filter(
    (site) =>
      site.score >= lowest &&
      (!wanted || site.category === wanted) &&
      (!typed || wordStart.test(wordsOf(site))),
  );
  least.value = lowest.toFixed(2);
  shown = 0;
  showMore();
}

function showMore() {
  const added = matches.slice(shown, shown + PAGE);
  for (const site of added) site.item.classList.add("shown");
  shown += added.length;
  more.hidden = shown === matches.length;
  const [some, all] = [matches, sites].map((list) => list.length.toLocaleString("en"));
  status_.textContent = `${some} of ${all} sites match${more.hidden ? "" : `; showing ${shown}`}`;
  return added;
}

filters.addEventListener("input", filter);
filters.addEventListener("submit", (event) => event.preventDefault());
more.addEventListener("click", () => showMore()[0].item.querySelector("summary").focus());
filter();
