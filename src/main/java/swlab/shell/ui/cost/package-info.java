/** The playground's Cost panel: counts, coins, and inputs that hurt. */
@NullMarked
package swlab.shell.ui.cost;

import org.jspecify.annotations.NullMarked;
