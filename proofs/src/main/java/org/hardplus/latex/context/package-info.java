/**
 * What is known at a place of a paper: declarations, facts from comments, prose and earlier
 * displays, and their scopes. Start at {@link org.hardplus.latex.context.PaperScope}.
 */
package org.hardplus.latex.context;
