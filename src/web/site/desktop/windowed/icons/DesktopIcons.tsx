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
import { type Shortcut, useShortcuts } from "../useShortcuts";
import styles from "./DesktopIcons.module.css";
import { ICON_CELL, type IconGroup, spanOf } from "./iconGrid";
import { drawMarquee } from "./marquee";
import { ProjectIcon } from "./ProjectIcon";
import { useIconCells } from "./useIconCells";

/** A shortcut's URL is also its ID. */
const inGroup = (group: IconGroup, shortcuts: Shortcut[]) =>
  shortcuts.map((one) => ({ ...one, id: one.url, group }));

export function DesktopIcons({ desk, area }: { desk: WorkspaceDesk; area: Size }) {
  const words = useWords("windows");
  const { shell, navigation } = useRuntime();
  const { portfolio, resume, folders, projects, demos, apps } = useShortcuts();
  const icons = [
    ...inGroup("main", [portfolio, resume, ...folders]),
    ...inGroup("project", projects),
    ...inGroup("demo", demos),
    ...inGroup("app", apps),
  ];
  const ids = icons.map(({ id }) => id);
  const { cells, arrange, move, step } = useIconCells(icons, area);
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
    if (isCommand && arrow) step(groupOf(current), arrow);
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
      {icons.map(({ id, group, noScriptUrl = id, label, lang, icon, ownIcon }) => {
        const [column = 0, row = 0] = cells?.[id] ?? [];
        const [width, height] = spanOf(group);
        return (
          <li
            key={id}
            data-group={group}
            style={
              cells && { gridArea: `${row + 1} / ${column + 1} / span ${height} / span ${width}` }
            }
          >
            <a
              href={urlOf(shell, cells ? id : noScriptUrl)}
              className={styles.icon}
              draggable={false}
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
              {group === "project" && ownIcon ? (
                <ProjectIcon
                  src={ownIcon}
                  isFirst={id === icons.find((one) => one.group === group)?.id}
                />
              ) : (
                <AppIcon name={icon} own={ownIcon} size={32} />
              )}
              <bdi lang={lang}>{label}</bdi>
            </a>
          </li>
        );
      })}
      <li ref={marquee} className={styles.marquee} hidden />
    </ul>
  );
}
