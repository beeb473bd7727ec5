// Inlined at the top of every page of a site with `insights`, separately from the app. So it strips
// the tag from the URL before the visit is sent, and sees clicks before hydration.
import { INSIGHTS_API } from "../../model/visits/insights";
import { takeArrival } from "./arrival";
import { createBatcher } from "./batcher";
import { watchOpens } from "./watchOpens";

const base = document.currentScript?.dataset.base ?? "";
const arrival = takeArrival(base);
if (arrival) watchOpens(base, createBatcher(base + INSIGHTS_API, arrival));
