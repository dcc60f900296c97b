/**
 * A document as blocks and lines, with one writer for each of HTML, Markdown and LaTeX. Each writer
 * escapes an author's text, and lays out no formula itself. Start at {@link Block}.
 */
package org.hardplus.report.document;
