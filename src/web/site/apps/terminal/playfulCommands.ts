import { programUrl } from "../../../../model/desktop/desktop";
import { filesIn, RESUME_FILE } from "../../../../model/desktop/fileTree";
import { fill } from "../../../../model/i18n/fill";
import { allContacts } from "../../../../model/site/contacts";
import { commandSpan, type Line, plain, textOf } from "./output";
import { type Call, type Command, readTree, type TerminalSession } from "./session";

const HOUSE = [
  "     /\\ []   ",
  "    /  \\||   ",
  "   /____\\|   ",
  "  /______\\   ",
  "  | [][] |   ",
  "  | [] __|   ",
  "  |___|__|   ",
];
const CAT = ["   \\   /\\___/\\", "    \\ ( o . o )", "      =( u )=  _", "       (m m)__/"];
const BUBBLE_CHARS = 30;

export function whoami({ shell: { owner } }: TerminalSession): Line[] {
  const contacts = allContacts(owner).map(({ text, link }): Line => [{ text, link }]);
  return [
    plain(owner.name, "heading"),
    ...[owner.label, owner.status].flatMap((text) => (text ? [plain(text)] : [])),
    ...contacts,
    [{ text: "resume.pdf", file: { path: RESUME_FILE, kind: "pdf" } }],
  ];
}

async function neofetch({ session }: Call): Promise<Line[]> {
  const { name, label } = session.shell.owner;
  const folders = (await readTree(session)).children?.filter(({ children }) => children) ?? [];
  const facts = [
    plain(name, "heading"),
    ...(label ? [plain(label)] : []),
    plain("Hompy 2004", "dim"),
    ...folders.map((node) => plain(`${node.title}: ${filesIn({ path: "/", node }).length}`)),
  ];
  return HOUSE.map((row, index) => [...plain(row, "match"), ...(facts[index] ?? [])]);
}

/** In a terminal, Hangul and Han take two columns. */
const columnsOf = (text: string) =>
  [...text].length + (text.match(/[\p{sc=Hangul}\p{sc=Han}]/gu)?.length ?? 0);

function catsay({ session, args, input }: Call): Line[] {
  const said =
    args.join(" ") ||
    input?.map(textOf).join(" ") ||
    fill(session.words.catGreeting, { name: session.shell.owner.name });
  const rows = said.match(
    new RegExp(`\\S.{0,${BUBBLE_CHARS}}(?=\\s|$)|\\S{1,${BUBBLE_CHARS}}`, "gu"),
  ) ?? [""];
  const width = rows.reduce((widest, row) => Math.max(widest, columnsOf(row)), 0);
  const rule = (corner: string) => ` ${corner}${"-".repeat(width + 2)}${corner}`;
  return [
    rule("."),
    ...rows.map((row) => ` | ${row}${" ".repeat(width - columnsOf(row))} |`),
    rule("'"),
    ...CAT,
  ].map((row) => plain(row));
}

function sudo({ session, args }: Call): Line[] {
  const { words, shell } = session;
  if (args[0] !== "hire") return [[{ text: `${words.sudoRefused} ` }, commandSpan("sudo hire")]];
  if (shell.desktop?.apps.includes("mail")) session.go(programUrl("mail"));
  return [plain(words.sudoHire, "prompt"), ...whoami(session)];
}

export const PLAYFUL_COMMANDS = {
  neofetch: { run: neofetch },
  catsay: { usage: "[TEXT]", run: catsay },
  fortune: {
    run: ({ session: { words } }) => [
      plain(words.fortunes[Math.floor(Math.random() * words.fortunes.length)] ?? ""),
    ],
  },
  sudo: { run: sudo },
} satisfies Record<string, Command>;
