package swlab.shell.ui.lessons;

import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import javafx.scene.layout.Region;
import swlab.feature.lesson.query.PageRun;
import swlab.shell.ui.kit.Shortcut;

/** What stands beside a page's text: a scenario's picture, a running program, or an editor. */
interface SidePane {
    Region view();

    /** Catches up with the exercise after an answer. */
    void follow(ShownPage page, boolean moving);

    /** Goes to the moment that a link in the text names. */
    default void showMoment(ShownPage page, String moment) {}

    List<Shortcut> shortcuts();

    void pause();

    /** The page is being left. */
    default void close() {
        pause();
    }

    /** Plays another run, until {@link #follow} returns to the page's. Only a scenario's exercise has such runs. */
    default void play(PageRun other) {}

    /** Frames values of the stream, by their arrival numbers. */
    default void mark(Set<String> arrivals) {}

    default void onSpot(Consumer<String> handler) {}
}
