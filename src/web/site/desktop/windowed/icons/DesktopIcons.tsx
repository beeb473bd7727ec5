import { type KeyboardEvent, type MouseEvent, type PointerEvent, useRef, useState } from "react";
import type { Size } from "../../../../../model/desktop/desktop";
import { programUrl } from "../../../../../model/desktop/desktop";
import { useRuntime, useWords } from "../../../runtime/context";
import { isModified } from "../../../runtime/modifierKeys";
import { urlOf } from "../../../runtime/navigation/urls";
import { AppIcon } from "../../../ui/appKit/AppIcon";
import { ARROWS, focusByArrow, opensAtOnce } from "../../../ui/appKit/itemInput";
import type { WorkspaceDesk } from "../state/createDesk";
import { trackPointer } from "../trackPointer";
import { useShortcuts } from "../useShortcuts";
import styles from "./DesktopIcons.module.css";
import { ICON_CELL } from "./iconGrid";
import { drawMarquee } from "./marquee";
import { useIconCells } from "./useIconCells";

/** A shortcut's URL is also its ID. */
export function DesktopIcons({ desk, area }: { desk: WorkspaceDesk; area: Size }) {
  const words = useWords("windows");
  const { shell, navigation } = useRuntime();
  const { portfolio, resume, folders, projects, apps } = useShortcuts();
  const icons = [portfolio, resume, ...folders, ...projects, ...apps];
  const ids = icons.map(({ url }) => url);
  const { cells, arrange, move } = useIconCells(ids, area);
  const [selected, setSelected] = useState<string[]>([]);
  const [current, setCurrent] = useState(portfolio.url);
  const root = useRef<HTMLUListElement>(null);
  const marquee = useRef<HTMLLIElement>(null);
  const press = useRef({ isDown: false, wasDrag: false });

  const links = () => [...(root.current?.querySelectorAll("a") ?? [])];
  const groupOf = (id: string) => (selected.includes(id) ? selected : [id]);

  function open(group: string[]): void {
    setSelected([]);
    for (const id of group) desk.go(id);
  }

  function onIconDown(event: PointerEvent<HTMLElement>, id: string): void {
    const toggled = selected.includes(id)
      ? selected.filter((one) => one !== id)
      : [...selected, id];
    const group = isModified(event) ? toggled : groupOf(id);
    const elements = links().filter((_, index) => group.includes(ids[index] ?? ""));
    let [x, y] = [0, 0];
    press.current = { isDown: true, wasDrag: false };
    setSelected(group);
    trackPointer(event, {
      move(dx, dy) {
        [x, y] = [dx, dy];
        for (const { style } of elements) style.translate = `${dx}px ${dy}px`;
      },
      end(isCancelled) {
        press.current.wasDrag = true;
        for (const { style } of elements) style.translate = "";
        if (!isCancelled)
          move(group, Math.round(x / ICON_CELL.width), Math.round(y / ICON_CELL.height));
      },
    });
  }

  function onIconClick(event: MouseEvent, id: string): void {
    event.preventDefault();
    const { wasDrag } = press.current;
    press.current = { isDown: false, wasDrag: false };
    if (event.detail === 0) open(groupOf(id));
    else if (wasDrag || isModified(event)) return;
    else if (opensAtOnce(event)) open([id]);
    else setSelected([id]);
  }

  function onBackgroundDown(event: PointerEvent<HTMLElement>): void {
    if (event.target !== root.current || !marquee.current) return;
    const previous = isModified(event) ? selected : [];
    setSelected(previous);
    drawMarquee(event, marquee.current, links(), (hits) =>
      setSelected(ids.filter((id, index) => hits[index] || previous.includes(id))),
    );
  }

  function onKey(event: KeyboardEvent<HTMLElement>): void {
    const arrow = ARROWS[event.key];
    const isCommand = event.ctrlKey || event.metaKey;
    press.current.isDown = false;
    if (isCommand && arrow) move(groupOf(current), ...arrow);
    else if (isCommand && event.key === "a") setSelected(ids);
    else if (event.key === "Escape") setSelected([]);
    else if (event.key === "Enter" && event.target === root.current) open(selected);
    else focusByArrow(event);
    if (isCommand && (arrow || event.key === "a")) event.preventDefault();
  }

  function showBackgroundMenu(event: MouseEvent<HTMLElement>): void {
    const tools = apps.filter(({ url }) =>
      [programUrl("terminal"), programUrl("display")].includes(url),
    );
    desk.showMenu(event, [
      [{ label: words.portfolioInvitation, run: () => desk.go(portfolio.url) }],
      [{ label: words.arrangeIcons, run: arrange }],
      tools.map(({ label, url }) => ({ label, run: () => desk.go(url) })),
    ]);
  }

  const showIconMenu = (event: MouseEvent<HTMLElement>, id: string) =>
    desk.showMenu(event, [
      [
        { label: words.openItem, run: () => open(groupOf(id)) },
        {
          label: words.openInTab,
          run: () => window.open(urlOf(shell, id), "_blank", "noopener"),
        },
      ],
      [{ label: words.arrangeIcons, run: arrange }],
    ]);

  return (
    <ul
      ref={root}
      className={styles.icons}
      aria-label={words.desktopIcons}
      tabIndex={-1}
      onPointerDown={onBackgroundDown}
      onKeyDown={onKey}
      onContextMenu={showBackgroundMenu}
    >
      {icons.map(({ url: id, noScriptUrl = id, label, lang, icon, tint }) => {
        const [column = 0, row = 0] = cells?.[id] ?? [];
        return (
          <li key={id} style={cells && { gridArea: `${row + 1} / ${column + 1}` }}>
            <a
              href={urlOf(shell, cells ? id : noScriptUrl)}
              className={styles.icon}
              draggable={false}
              data-tint={tint}
              tabIndex={cells && id !== current ? -1 : undefined}
              data-selected={selected.includes(id) || undefined}
              onPointerEnter={() => navigation?.prefetch(id, true)}
              onPointerDown={(event) => onIconDown(event, id)}
              onClick={(event) => onIconClick(event, id)}
              onDoubleClick={(event) => opensAtOnce(event) || open([id])}
              onContextMenu={(event) => showIconMenu(event, id)}
              onFocus={({ currentTarget }) => {
                setCurrent(id);
                if (!press.current.isDown && currentTarget.matches(":focus-visible"))
                  setSelected(groupOf(id));
              }}
            >
              <AppIcon name={icon} size={48} />
              <bdi lang={lang}>{label}</bdi>
            </a>
          </li>
        );
      })}
      <li ref={marquee} className={styles.marquee} hidden />
    </ul>
  );
}
