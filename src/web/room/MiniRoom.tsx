import "./art/spots.css";
import { fill } from "../../model/fill";
import { tabPath } from "../../model/routes";
import { useAddress, useShell, useWords } from "../runtime/context";
import { Link } from "../runtime/Link";
import type { Layout } from "../runtime/pageKinds";
import { Heading } from "../ui/Heading";
import { Minimi } from "../ui/minimi/Minimi";
import { NewTabLink } from "../ui/NewTabLink";
import styles from "./MiniRoom.module.css";
import { useSky } from "./useSky";

const ART = import.meta.glob<string>(["./art/*.png", "!./art/*-halos.png"], {
  eager: true,
  import: "default",
});

/** The furniture that opens a tab. */
const SPOTS = [
  { spot: "diploma", word: "roomDiploma", tab: "profile" },
  { spot: "computer", word: "roomComputer", tab: "project" },
  { spot: "printer", word: "roomPrinter", tab: "resume" },
  { spot: "notebook", word: "roomNotebook", tab: "guestbook" },
] as const;

interface Stereo {
  isPlaying: boolean;
  hasFailed: boolean;
  toggle(): void;
  /** The song's own page, when it cannot play here. */
  elsewhere?: string;
}

function Layer({ name, alt = "" }: { name: string; alt?: string }) {
  const src = useAddress(ART[`./art/${name}.png`] ?? "");
  return <img className={styles.layer} src={src} alt={alt} loading="lazy" draggable={false} />;
}

/** Furniture whose tab or section the site lacks is not a link. */
function SpotLinks({ layout }: { layout: Layout }) {
  const words = useWords("room");
  const { tabs, sections } = useShell();
  return SPOTS.map(({ spot, word, tab }) => {
    const path = tabPath(tab);
    const label = tabs.find((one) => one.path === path)?.label;
    const section = sections.find((one) => one.path === path)?.id;
    if (!label || (layout === "mobile" && !section)) return null;
    return (
      <Link
        key={spot}
        href={path}
        section={layout === "mobile" ? section : undefined}
        className={styles.spot}
        data-spot={spot}
        aria-label={`${label}: ${words[word]}`}
      >
        <span>{label}</span>
      </Link>
    );
  });
}

function StereoButton({ isPlaying, toggle, elsewhere }: Stereo) {
  const words = useWords("room");
  const shared = {
    className: styles.spot,
    "data-spot": "stereo",
    "aria-label": `${words.roomMusic}: ${words.roomStereo}`,
    children: <span>{words.roomMusic}</span>,
  };
  if (elsewhere) return <NewTabLink href={elsewhere} {...shared} />;
  return (
    <button type="button" aria-pressed={isPlaying} onClick={toggle} data-needs-script {...shared} />
  );
}

export function MiniRoom({ layout, stereo }: { layout: Layout; stereo: Stereo }) {
  const words = useWords("room");
  const { songFailed } = useWords("music");
  const { owner, features } = useShell();
  const { room } = features;
  const sky = useSky();
  if (!room) return null;
  return (
    <section className={styles.room} data-room={room.style}>
      <Heading>{words.room}</Heading>
      <div className={styles.frame}>
        <div className={styles.scene}>
          <Layer name={`sky-${sky}`} />
          <Layer name={room.style} alt={fill(words.roomOf, { name: owner.name })} />
          <Minimi avatar={room.avatar} className={styles.owner} />
          <SpotLinks layout={layout} />
          <StereoButton {...stereo} />
        </div>
        <p className={styles.speech} dir="auto" aria-live="polite">
          {stereo.hasFailed ? songFailed : (room.speech ?? words.roomSpeech)}
        </p>
      </div>
    </section>
  );
}
