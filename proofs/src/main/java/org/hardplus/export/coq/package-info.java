/**
 * Certificates as a Coq project. The support library, in the resources of this package, holds the
 * kernel's rules as a function in Coq with a proof that it is sound. Each certificate is written as
 * data for that function ({@link StepWriter}), and each statement twice: as data ({@link TermData})
 * and for people ({@link Gallina}). Coq checks that the two say the same, so a mistake here can
 * only make the build fail or a statement differ from its claim. {@link Demands} says what is too
 * large. Start at {@link CoqExport}.
 */
package org.hardplus.export.coq;
