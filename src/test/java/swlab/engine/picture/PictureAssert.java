package swlab.engine.picture;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What must hold of every picture. */
public final class PictureAssert {
    private PictureAssert() {}

    /** Keys are unique, nothing leaves the picture, no text is tiny, and no two texts overlap. */
    public static void assertTidy(Picture picture, String context) {
        Rect area = new Rect(0, 0, picture.width(), picture.height());
        Set<String> keys = new HashSet<>();
        List<String> faults = new ArrayList<>();
        for (Shape shape : picture.shapes()) {
            if (!keys.add(shape.key())) {
                faults.add("key used twice: " + shape);
            }
            if (!area.contains(shape.bounds())
                    || shape.bounds().width() < 0
                    || shape.bounds().height() < 0) {
                faults.add("outside or inside out: " + shape);
            }
        }
        List<Shape.Text> texts = picture.texts();
        List<Rect> bounds =
                texts.stream().map(text -> text.bounds().inset(0.01, 0.01)).toList();
        for (int i = 0; i < texts.size(); i++) {
            if (texts.get(i).pen().size() < Fit.SMALLEST) {
                faults.add("tiny: " + texts.get(i));
            }
            for (int j = 0; j < i; j++) {
                if (bounds.get(i).overlaps(bounds.get(j))) {
                    faults.add("overlap: " + texts.get(i) + " and " + texts.get(j));
                }
            }
        }
        assertThat(faults).as(context).isEmpty();
    }
}
