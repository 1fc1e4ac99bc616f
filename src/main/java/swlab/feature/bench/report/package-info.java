/** A comparison in words and tables: the advice, and the text, Markdown, CSV and JSON that leave the app. */
@NullMarked
package swlab.feature.bench.report;

import org.jspecify.annotations.NullMarked;
