package org.hardplus.report.document;

import java.util.List;

/** A transcript, ready to be written in any format. */
public record Document(String title, List<Block> blocks) {}
