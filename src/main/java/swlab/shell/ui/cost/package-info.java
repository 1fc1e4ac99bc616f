/** The playground's Cost panel: counts, coins, inputs that hurt, and the race. */
@NullMarked
package swlab.shell.ui.cost;

import org.jspecify.annotations.NullMarked;
