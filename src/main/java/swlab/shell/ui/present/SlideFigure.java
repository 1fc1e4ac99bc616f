package swlab.shell.ui.present;

import javafx.beans.value.ObservableValue;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.StackPane;
import swlab.feature.lesson.slides.Slide;
import swlab.shell.ui.kit.Controls;

/** A slide's image, as large as its place allows. It takes no room on a slide without one. */
final class SlideFigure extends StackPane {
    private static final double FILLED = 0.94;

    SlideFigure(ObservableValue<Slide> slide) {
        ImageView view = new ImageView();
        view.setId("slide-figure");
        view.setPreserveRatio(true);
        view.fitWidthProperty().bind(widthProperty().multiply(FILLED));
        view.fitHeightProperty().bind(heightProperty().multiply(FILLED));
        view.accessibleTextProperty().bind(slide.map(Slide::text));
        view.imageProperty()
                .bind(slide.map(each -> each.figure() == null
                        ? null
                        : new Image(each.figure().toUri().toString())));
        getChildren().add(view);
        setMinSize(0, 0);
        setPrefSize(0, 0);
        Controls.showWhen(this, slide.map(each -> each.figure() != null));
    }
}
