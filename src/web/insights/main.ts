// Inline at the top of every page of a site with `insights`, and apart from the app. So it takes the
// tag out of the address before the visit is sent, and sees clicks before the page has hydrated.
import { INSIGHTS_API } from "../../model/visits/insights";
import { takeArrival } from "./arrival";
import { createBatcher } from "./batcher";
import { watchOpens } from "./watchOpens";

const base = document.currentScript?.dataset.base ?? "";
const arrival = takeArrival(base);
if (arrival) watchOpens(base, createBatcher(base + INSIGHTS_API, arrival));
