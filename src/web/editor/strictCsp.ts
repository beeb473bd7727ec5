// Imported first: zod would otherwise try `new Function`, which the CSP forbids.
import { z } from "zod";

z.config({ jitless: true });
