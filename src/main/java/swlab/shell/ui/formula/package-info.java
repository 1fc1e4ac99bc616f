/** Aggregations that the user writes, and what works with what. */
@NullMarked
package swlab.shell.ui.formula;

import org.jspecify.annotations.NullMarked;
