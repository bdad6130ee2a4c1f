"use strict";
// Sites arrive as lines of escaped HTML. Only a page of them at a time becomes elements,
// which keeps a long report quick.
const PAGE = 100;
const CARD = /^<li data-category="(.*?)" data-score="(.*?)">(.*?)<details>.*$/gm;
const ENTITIES = { "&amp;": "&", "&lt;": "<", "&gt;": ">", "&quot;": '"', "&#x27;": "'" };
const element = (id) => document.getElementById(id);
const sites = Array.from(
  element("cards").textContent.matchAll(CARD),
  ([html, category, score, excerpt]) => ({ html, category, score: Number(score), excerpt }),
);
let matches = [];

function fold(text) {
  return text.normalize("NFC").toLowerCase().replaceAll("’", "'");
}

function wordsOf(site) {
  site.words ??= fold(site.excerpt.replace(/<.*?>|&.*?;/g, (markup) => ENTITIES[markup] ?? ""));
  return site.words;
}

function filter() {
  const typed = fold(element("word").value.trim()).replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const wordStart = new RegExp(`(?<![\\p{L}\\p{N}])${typed}`, "u");
  const category = element("category").value;
  const least = Number(element("score").value);
  matches = sites.filter(
    (site) =>
      site.score >= least &&
      (!category || site.category === category) &&
      (!typed || wordStart.test(wordsOf(site))),
  );
  element("least").value = least.toFixed(2);
  element("list").replaceChildren();
  showMore();
}

function showMore() {
  const list = element("list");
  const before = list.children.length;
  const added = matches.slice(before, before + PAGE);
  list.insertAdjacentHTML("beforeend", added.map((site) => site.html).join(""));
  const shown = list.children.length;
  const [some, all] = [matches.length, sites.length].map((count) => count.toLocaleString("en"));
  element("more").hidden = shown === matches.length;
  element("status").textContent =
    `${some} of ${all} sites match` + (shown < matches.length ? `; showing ${shown}` : "");
  return list.children[before];
}

element("filters").addEventListener("input", filter);
element("filters").addEventListener("submit", (event) => event.preventDefault());
element("more").addEventListener("click", () => showMore().querySelector("summary").focus());
filter();
