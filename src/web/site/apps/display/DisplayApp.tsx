import { type KeyboardEvent, type ReactNode, useId, useState } from "react";
import { type SiteSkin, SKIN_NAMES } from "../../../../model/site/skins";
import { useShell, useView, useWords } from "../../runtime/context";
import { oneOf } from "../../runtime/storage";
import { useStore } from "../../runtime/store";
import { AppBody } from "../../ui/appKit/AppBody";
import chrome from "../../ui/appKit/chrome.module.css";
import type { AppProps } from "../../ui/appKit/contract";
import { ARROWS } from "../../ui/appKit/itemInput";
import { classes } from "../../ui/classes";
import controls from "../../ui/controls.module.css";
import { SafeImage } from "../../ui/pictures/SafeImage";
import { startSaver } from "./Appearance";
import styles from "./Display.module.css";
import {
  applySkin,
  DESKTOP_WALLPAPERS,
  preferencesOf,
  SAVER_MINUTES,
  SAVERS,
  WALLPAPER_NAMES,
} from "./preferences";
import { SaverCanvas } from "./ScreenSaver";

export { Appearance } from "./Appearance";

const TABS = ["wallpaper", "skin", "saver"] as const;
/** The preview stops after this long, so that an idle desktop runs no script. */
const PREVIEW_MS = 4000;

/** A miniature of the book in `skin`. */
function Book({ skin }: { skin: SiteSkin }) {
  return (
    <span className={styles.book} ref={(element) => void (element && applySkin(element, skin))}>
      <span />
    </span>
  );
}

interface ChoicesProps<Name> {
  /** The first is `undefined`, which means the site's default. */
  names: (Name | undefined)[];
  chosen: Name | undefined;
  labelOf(name: Name | undefined): string;
  previewOf(name: Name | undefined, isLarge?: boolean): ReactNode;
  onChoose(name: Name | undefined): void;
}

function Choices<Name extends string>({
  names,
  chosen,
  labelOf,
  previewOf,
  onChoose,
}: ChoicesProps<Name>) {
  const group = useId();
  return (
    <>
      <div className={styles.monitor}>
        <div className={styles.screen}>{previewOf(chosen, true)}</div>
      </div>
      <div className={styles.choices}>
        {names.map((name) => (
          <label key={name ?? ""}>
            <input
              type="radio"
              name={group}
              checked={name === chosen}
              onChange={() => onChoose(name)}
            />
            <span className={styles.screen}>{previewOf(name)}</span>
            <bdi>{labelOf(name)}</bdi>
          </label>
        ))}
      </div>
    </>
  );
}

export default function DisplayApp({ isVisible }: AppProps) {
  const words = useWords("displayApp", "common");
  const { base, wallpaper: original, desktop } = useShell();
  const preferences = preferencesOf(base);
  const { language } = useView().page;
  const { wallpaper, skin, saver, saverMinutes } = useStore(preferences);
  const { set } = preferences;
  const [tab, setTab] = useState<(typeof TABS)[number]>(TABS[0]);
  const id = useId();
  const siteSkin = desktop?.skin ?? SKIN_NAMES[0];
  const minutes = new Intl.NumberFormat(language, {
    style: "unit",
    unit: "minute",
    unitDisplay: "long",
  });

  function onTabKey({ key, currentTarget }: KeyboardEvent<HTMLElement>): void {
    const [by] = ARROWS[key] ?? [];
    if (!by) return;
    const next = currentTarget.children[(TABS.indexOf(tab) + by + TABS.length) % TABS.length];
    if (next instanceof HTMLElement) next.focus();
  }

  return (
    <AppBody className={styles.display}>
      <div role="tablist" className={styles.tabs} onKeyDown={onTabKey}>
        {TABS.map((name) => (
          <button
            key={name}
            id={id + name}
            type="button"
            role="tab"
            aria-selected={name === tab}
            tabIndex={name === tab ? 0 : -1}
            data-focus-fallback={name === tab || undefined}
            onFocus={() => setTab(name)}
            onClick={() => setTab(name)}
          >
            {words[`${name}Tab`]}
          </button>
        ))}
      </div>
      <div role="tabpanel" className={styles.sheet} aria-labelledby={id + tab}>
        {tab === "wallpaper" && (
          <Choices
            names={[undefined, ...WALLPAPER_NAMES.filter((name) => original || name !== "hills")]}
            chosen={wallpaper}
            labelOf={(name) => (name ? words[`${name}Wallpaper`] : words.ownersChoice)}
            previewOf={(name) => (
              <SafeImage
                key={name}
                src={name ? DESKTOP_WALLPAPERS[name] : (original ?? DESKTOP_WALLPAPERS.hills)}
                alt=""
                fallback={words.photoFailed}
              />
            )}
            onChoose={(name) => set({ wallpaper: name })}
          />
        )}
        {tab === "skin" && (
          <Choices
            names={[undefined, ...SKIN_NAMES.filter((name) => name !== siteSkin)]}
            chosen={skin}
            labelOf={(name) => (name ? words[`${name}Skin`] : words.ownersChoice)}
            previewOf={(name) => <Book skin={name ?? siteSkin} />}
            onChoose={(name) => set({ skin: name })}
          />
        )}
        {tab === "saver" && (
          <>
            <Choices
              names={[undefined, ...SAVERS]}
              chosen={saver}
              labelOf={(name) => (name ? words[`${name}Saver`] : words.noSaver)}
              previewOf={(name, isLarge = false) =>
                name && (
                  <SaverCanvas saver={name} durationMs={isLarge && isVisible ? PREVIEW_MS : 0} />
                )
              }
              onChoose={(name) => set({ saver: name })}
            />
            <div className={styles.row}>
              <label>
                {words.saverWait}{" "}
                <select
                  className={chrome.field}
                  disabled={!saver}
                  value={saverMinutes ?? SAVER_MINUTES[0]}
                  onChange={({ target }) =>
                    set({ saverMinutes: oneOf(SAVER_MINUTES, Number(target.value)) })
                  }
                >
                  {SAVER_MINUTES.map((count) => (
                    <option key={count} value={count}>
                      {minutes.format(count)}
                    </option>
                  ))}
                </select>
              </label>
              <button
                type="button"
                className={classes(controls.button, styles.button)}
                disabled={!saver}
                onClick={startSaver}
              >
                {words.saverPreview}
              </button>
            </div>
          </>
        )}
      </div>
      <div className={styles.row}>
        <p>{words.displayNote}</p>
        <button
          type="button"
          className={classes(controls.button, styles.button)}
          onClick={() =>
            set({
              wallpaper: undefined,
              skin: undefined,
              saver: undefined,
              saverMinutes: undefined,
            })
          }
        >
          {words.displayReset}
        </button>
      </div>
    </AppBody>
  );
}
