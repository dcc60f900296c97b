/**
 * What a paper's sentences suppose. Start at {@link org.hardplus.latex.prose.ProseReader}.
 *
 * <p>It knows English cue words and no grammar. A word such as "let" opens a stretch of a sentence,
 * and one such as "then" or "since" closes it. In doubt nothing is supposed: a missed assumption
 * costs a verdict, but a conclusion that is taken for one would certify itself.
 */
package org.hardplus.latex.prose;
