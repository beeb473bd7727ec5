import { readFileSync } from "node:fs";
import sharp from "sharp";
import { DELUXE_SITE, folderWith, withDesktop } from "../test/folders";
import { expectNoViolations } from "./support/axe";
import { openIcons } from "./support/desktop";
import { expect, open, PHONE, STILL, test } from "./support/fixtures";

test.use(STILL);
