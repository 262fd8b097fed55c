/** Clusters that are less alike stay unpaired. Each of the three overlaps would be a half. */
export const LEAST_SIMILARITY = 0.5;

/** With fewer documents, a corpus does not tell how much its documents differ. */
export const FEWEST_DOCUMENTS = 5;

/** Standard errors to either side, for 95%. */
export const MARGIN = 1.96;
