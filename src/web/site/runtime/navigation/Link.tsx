import { type ComponentProps, useEffect } from "react";
import type { MobileSection } from "../../../../model/site/shell";
import { useRuntime, useUrl } from "../context";
import { onPlainClick } from "../modifierKeys";

interface LinkProps extends ComponentProps<"a"> {
  /** The path of one of the site's pages. */
  href: string;
  replace?: boolean;
  onClick?(): void;
  /** Prefetches the page on mount. Every link also prefetches on hover or focus. */
  prefetch?: boolean;
  /** The target section of the mobile page. Without script, the link jumps to its fragment. */
  section?: MobileSection["id"];
}

export function Link({ href, replace, prefetch, section, onClick, children, ...rest }: LinkProps) {
  const { navigation } = useRuntime();
  const url = useUrl(href);
  useEffect(() => {
    if (prefetch) navigation?.prefetch(href);
  }, [navigation, prefetch, href]);

  const onIntent = () => section ?? navigation?.prefetch(href, true);
  const follow = onPlainClick(() => {
    onClick?.();
    navigation?.go(href, { replace, section });
  });
  return (
    <a
      href={section ? `#${section}` : url}
      onClick={follow}
      onPointerEnter={onIntent}
      onFocus={onIntent}
      {...rest}
    >
      {children}
    </a>
  );
}
