// Shows the fairness report of this campaign.

import { pollReport } from "../map-library/report.js";

pollReport(location.pathname, {});
