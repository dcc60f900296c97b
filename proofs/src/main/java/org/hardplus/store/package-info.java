/**
 * Certificates as files. {@link Assembler} writes a draft down, and {@link Certified} has the
 * kernel check those very bytes. Files are replaced atomically, and a user's own are set aside.
 * What is read from a folder is never believed before the kernel has replayed it. Start at {@link
 * CertificateFolder}.
 */
package org.hardplus.store;
