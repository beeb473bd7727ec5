import fc from "fast-check";

const TAGS =
  "p div a b ul ol li dl dt dd table tr td th thead caption details summary figure figcaption h1 h3 pre blockquote span center sup".split(
    " ",
  );
const PIECES = [
  ...TAGS.flatMap((tag) => [`<${tag}>`, `</${tag}>`]),
  ...['<a href="https://example.com">', "<br>", "<hr>", "<img src=x>", "<script>", "</script>"],
  ...[
    "word",
    "word",
    "\n",
    "\n\n",
    "\n\n",
    "\n- ",
    "\n> ",
    "\n# ",
    "\n- [x] ",
    "\n> [!tip] ",
    "**",
    "`",
  ],
  ...[
    "\n```\n",
    "$x$",
    "\n$$\nx\n$$\n",
    "[a](#b)",
    "[^1]",
    "\n[^1]: ",
    "\n|a|b|\n|-|-|\n|",
    "[[b]]",
  ],
  ...[
    "{% raw %}",
    "{{< quote >}}",
    "{{< /quote >}}",
    "\n:::note\n",
    "\n:::\n",
    "<!--",
    "-->",
    "%%",
  ],
];

/** Markdown and HTML in any order, as nobody should write them. */
export const tagSoup = fc
  .array(fc.constantFrom(...PIECES), { minLength: 5, maxLength: 36, size: "max" })
  .map((pieces) => pieces.join(""));
