/**
 * The folder of a report: an index, a page for each claim and lemma, and the graph of what rests on
 * what. It lays out the documents of {@code narration}, and removes only pages that it wrote. Start
 * at {@link TranscriptFolder}.
 */
package org.hardplus.report.pages;
