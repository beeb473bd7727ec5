import { DESKTOP_QUERY, MOBILE_QUERY } from "../../model/constants";
import type { Site } from "../../model/site/site";
import { type SiteSkin, skinProperties } from "../../model/site/skins";
import { backdropTileRule } from "./backdropTile";
import { belowOwnCss } from "./ownCss";

/**
 * Both layouts are in the markup, and these rules hide one before the first paint. Print uses the
 * one-column mobile layout. The hydrated layout, marked `data-chosen`, is never hidden.
 */
const LAYOUT_RULES = [
  `@media print,${MOBILE_QUERY}{[data-layout=desktop]:not([data-chosen]){display:none}}`,
  `@media screen and ${DESKTOP_QUERY}{[data-layout=mobile]:not([data-chosen]){display:none}}`,
].join("");

/** In a short window, cropping would cut through the face. The pixel avatar is drawn to fit. */
const LOW_FRAME_RULE = "@container (max-height:160px){img{--photo-fit:contain}}";

function skinRule(skin: SiteSkin): string {
  const properties = skinProperties(skin).map((property) => property.join(":"));
  return `:root{${properties.join(";")}}`;
}

export async function siteStyles(site: Site): Promise<string> {
  return (
    belowOwnCss(site, skinRule(site.skin) + (await backdropTileRule(site.skin))) + LAYOUT_RULES
  );
}

export function photoStyles({ photoMatte, owner }: Site): string {
  const photoRule = photoMatte ? `:root{--photo-fit:contain;--photo-matte:${photoMatte}}` : "";
  return photoRule + (owner.photo ? LOW_FRAME_RULE : "");
}
