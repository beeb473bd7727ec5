// The last fallback in the style sheet. It is fetched only on a machine that has no Korean font.
for (const [weight, url] of [
  ["400", "/hangul.otf"],
  ["700", "/hangul-bold.otf"],
])
  document.fonts.add(
    new FontFace("Hangul", `url(${url})`, {
      weight,
      unicodeRange: "U+1100-11FF, U+3130-318F, U+AC00-D7A3",
    }),
  );
