/**
 * What a review found in a paper, and the ways in which that is shown. It decides nothing. Start at
 * {@link org.hardplus.report.review.ReviewedPaper}.
 */
package org.hardplus.report.review;
