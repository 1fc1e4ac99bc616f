package swlab.shell.ui.kit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeoutException;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.Shape;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Tag;
import net.jqwik.api.lifecycle.BeforeContainer;
import org.testfx.api.FxToolkit;
import swlab.engine.picture.Face;
import swlab.engine.picture.Point;
import swlab.engine.picture.Rect;

@Tag("window")
class NodeSurfaceTest {
    @BeforeContainer
    static void startToolkit() throws TimeoutException {
        FxToolkit.registerPrimaryStage();
    }

    @Property(tries = 30, seed = "1")
    void aPictureLooksTheSameWhateverWasShownBefore(@ForAll long seed) {
        Random random = new Random(seed);
        NodeSurface used = new NodeSurface();
        List<Integer> marks = new ArrayList<>();
        for (int picture = 0; picture < 30; picture++) {
            marks.removeIf(unused -> random.nextInt(4) == 0);
            for (int i = random.nextInt(20); i > 0; i--) {
                marks.add(random.nextInt(marks.size() + 1), random.nextInt(200));
            }
            assertThat(visible(show(used, marks)))
                    .hasSize(marks.size())
                    .isEqualTo(visible(show(new NodeSurface(), marks)));
        }
    }

    @Example
    void aMarkThatGoesLeavesTheOtherShapesAlone() {
        List<Integer> marks = new ArrayList<>(IntStream.range(0, 40).boxed().toList());
        NodeSurface surface = show(new NodeSurface(), marks);
        List<Node> staying = new ArrayList<>(surface.getChildren());
        marks.remove(7);
        staying.remove(7);
        assertThat(show(surface, marks).getChildren().filtered(Node::isVisible)).containsExactlyElementsOf(staying);
    }

    @Example
    void theShapesOfACrowdedPictureAreLetGo() {
        NodeSurface surface =
                show(new NodeSurface(), IntStream.range(0, 1000).boxed().toList());
        assertThat(show(surface, List.of(0)).getChildren()).singleElement().isInstanceOf(Rectangle.class);
    }

    /** Each number stands for one mark, which differs from others of its kind in every way. */
    private static NodeSurface show(NodeSurface surface, List<Integer> marks) {
        for (int n : marks) {
            Rect box = new Rect(n, 2 * n, 5 + n % 7, 6 + n % 5);
            surface.opacity(n % 3 == 0 ? 0.5 : 1);
            switch (n % 4) {
                case 0 -> surface.fill(box, n % 3, n);
                case 1 -> surface.outline(box, n % 3, n, 1 + n % 3, n % 8 > 3);
                case 2 -> surface.line(List.of(new Point(0, n), new Point(n, 9)), n, 1 + n % 3, n % 8 > 3);
                default -> surface.text("v" + n, n, 20, n % 8 > 3 ? Face.MONO : Face.SANS, 10 + n % 5, n);
            }
        }
        surface.present();
        return surface;
    }

    private static List<String> visible(NodeSurface surface) {
        return surface.getChildren().stream()
                .filter(Node::isVisible)
                .map(node -> node + " " + node.getBoundsInLocal() + ((Shape) node).getStrokeDashArray())
                .toList();
    }
}
