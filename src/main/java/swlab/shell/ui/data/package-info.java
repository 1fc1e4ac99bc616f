/** The Your data screen: open a file, see its rolling results, and check your own against them. */
@NullMarked
package swlab.shell.ui.data;

import org.jspecify.annotations.NullMarked;
