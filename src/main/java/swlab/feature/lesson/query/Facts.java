package swlab.feature.lesson.query;

import java.util.List;
import swlab.engine.playback.Position;

/** What a page's links and claims are about: a scenario's run, or a program's. A phrase that means nothing throws BadInput. */
public interface Facts {
    /** Where the page's picture starts. */
    Position now();

    Position moment(String phrase);

    /** The items of a quantity, to compare with what was stated. */
    List<String> items(String phrase);

    /** A quantity as a reader would write it. */
    String text(String phrase);
}
