/** The benchmark lab. */
@NullMarked
package swlab.shell.ui.bench;

import org.jspecify.annotations.NullMarked;
