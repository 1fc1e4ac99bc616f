/** Reading files as people save them, and writing files whole or not at all. */
@NullMarked
package swlab.feature.files;

import org.jspecify.annotations.NullMarked;
