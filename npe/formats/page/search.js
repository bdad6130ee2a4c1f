"use strict";
// Finding and marking the user's words in a site's HTML, before it becomes elements.
const ENTITIES = { "&amp;": "&", "&lt;": "<", "&gt;": ">", "&quot;": '"', "&#x27;": "'" };
// Tags, and npe's own words with them: fills, classes, and the marks for a break or a cut.
const OURS = /( <ins .*?<\/ins>|<span class="aside".*?<\/span>|<.*?>)/;
const LETTER = "[\\p{L}\\p{N}\\p{M}]";

function unescaped(html) {
  return html.replace(/&.*?;/g, (entity) => ENTITIES[entity]);
}

function escaped(text) {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
}

// Each piece has its HTML and the user's text in it. No phrase is found across a cut.
function piecesOf(html) {
  return html.split(OURS).map((piece, i) => {
    const isOurs = i % 2 === 1;
    const cut = piece.endsWith("[…]</span>") ? "\n" : "";
    return { html: piece, isOurs, text: isOurs ? cut : unescaped(piece) };
  });
}

function textOf(html) {
  return piecesOf(html).map((piece) => piece.text).join("");
}

// What was typed, from the start of a word, whatever its case, accents' encoding or quotes.
function patternOf(typed, isWholeWord) {
  const spellings = ["NFC", "NFD"].map((form) =>
    typed
      .normalize(form)
      .replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")
      .replace(/['‘’]/g, "['‘’]")
      .replace(/["“”]/g, '["“”]')
      .replace(/\s+/g, " +"),
  );
  const start = new RegExp(`^${LETTER}`, "u").test(typed) ? `(?<!${LETTER})` : "";
  return new RegExp(`${start}(?:${spellings.join("|")})${isWholeWord ? `(?!${LETTER})` : ""}`, "giu");
}

function marked(html, pattern) {
  const found = Array.from(textOf(html).matchAll(pattern), (m) => [m.index, m.index + m[0].length]);
  let offset = 0;
  const pieces = piecesOf(html).map((piece) => {
    const spans = found.map((span) => span.map((edge) => Math.max(0, edge - offset)));
    offset += piece.text.length;
    return piece.isOurs ? piece.html : markedText(piece.text, spans);
  });
  return pieces.join("");
}

function markedText(text, spans) {
  let html = "";
  let done = 0;
  for (const [start, end] of spans) {
    const match = text.slice(start, end);
    if (!match) continue;
    html += `${escaped(text.slice(done, start))}<span class="match">${escaped(match)}</span>`;
    done = end;
  }
  return html + escaped(text.slice(done));
}
