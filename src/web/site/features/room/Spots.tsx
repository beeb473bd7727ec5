// The interactive pieces. Each is a link or a button, positioned by the room's stylesheet.
import type { Destination, Trick } from "../../../../model/room/catalogue";
import type { Spot } from "../../../../model/room/view";
import { useShell, useWords } from "../../runtime/context";
import { Link } from "../../runtime/navigation/Link";
import type { Layout } from "../../runtime/pageKinds";
import { NewTabLink } from "../../ui/NewTabLink";
import styles from "./Spots.module.css";

const PIECE_WORDS = {
  profile: "roomDiploma",
  project: "roomComputer",
  resume: "roomPrinter",
  diary: "roomBookshelf",
  album: "roomFrame",
  guestbook: "roomNotebook",
  game: "roomArcade",
  music: "roomStereo",
} as const satisfies Record<Destination, string>;

const TRICK_WORDS = {
  stretch: "roomCat",
  switch: "roomLight",
  time: "roomClock",
} as const satisfies Record<Trick, string>;

/** These have pages of their own on a phone too. The others are sections of the mobile page. */
const OWN_PAGES: Destination[] = ["diary", "album", "game"];

const isTrick = (role: Spot["role"]): role is Trick => role in TRICK_WORDS;

export interface Stereo {
  isPlaying: boolean;
  hasFailed: boolean;
  toggle(): void;
  /** The song's URL, if it cannot play in this layout. */
  externalUrl?: string;
}

interface SpotsProps {
  spots: Spot[];
  layout: Layout;
  stereo: Stereo;
  /** The indices of the lights that are off. */
  unlit: number[];
  onTrick(index: number, trick: Trick): void;
}

export function Spots({ spots, layout, stereo, unlit, onTrick }: SpotsProps) {
  const words = useWords("room");
  const { tabs, sections } = useShell();

  function trickButton(trick: Trick, index: number) {
    return (
      <button
        key={index}
        type="button"
        className={styles.trick}
        data-spot={index}
        data-needs-script
        aria-label={words[TRICK_WORDS[trick]]}
        aria-pressed={trick === "switch" ? !unlit.includes(index) : undefined}
        onClick={() => onTrick(index, trick)}
      />
    );
  }

  function link(role: Destination, path: string | undefined, index: number) {
    const tab = tabs.find((one) => one.path === path);
    const label = tab?.label ?? (path ? words.roomGame : words.roomMusic);
    const shared = {
      className: styles.link,
      "data-spot": index,
      "aria-label": `${label}: ${words[PIECE_WORDS[role]]}`,
    };
    const text = <span>{label}</span>;
    if (path) {
      const isSection = layout === "mobile" && !OWN_PAGES.includes(role);
      const section = isSection ? sections.find((one) => one.path === path)?.id : undefined;
      if (isSection && !section) return null;
      return (
        <Link key={index} href={path} section={section} {...shared}>
          {text}
        </Link>
      );
    }
    const { isPlaying, toggle, externalUrl: elsewhere } = stereo;
    return elsewhere ? (
      <NewTabLink key={index} href={elsewhere} {...shared}>
        {text}
      </NewTabLink>
    ) : (
      <button
        key={index}
        type="button"
        aria-pressed={isPlaying}
        onClick={toggle}
        data-needs-script
        {...shared}
      >
        {text}
        {isPlaying && <i className={styles.notes} />}
      </button>
    );
  }

  return (
    <div className={styles.spots}>
      {spots.map(({ role, path }, index) =>
        isTrick(role) ? trickButton(role, index) : link(role, path, index),
      )}
    </div>
  );
}
