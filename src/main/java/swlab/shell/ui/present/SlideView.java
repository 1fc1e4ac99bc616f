package swlab.shell.ui.present;

import java.util.HashMap;
import java.util.Map;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.DoubleBinding;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.geometry.Insets;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import swlab.engine.picture.Sketch;
import swlab.feature.lesson.slides.Slide;
import swlab.feature.lesson.slides.SlideWords;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.kit.PictureView;
import swlab.shell.ui.kit.Settings;
import swlab.shell.ui.player.CaptionView;
import swlab.shell.ui.player.Stepper;

/** What the room sees of a slide: its words, its picture or image, the code and the caption. */
final class SlideView extends VBox {
    private static final PseudoClass ASKING = PseudoClass.getPseudoClass("asking");
    private static final double CAPTION_SIZE_ALONE = 30;

    private final Presenter presenter;
    private final DoubleBinding unit = Bindings.createDoubleBinding(
            () -> Math.max(0.7, Math.min(getWidth() / 1024, getHeight() / 720)), widthProperty(), heightProperty());
    private final Map<Stepper<?>, StageAndCode> pictures = new HashMap<>();
    private final ObservableValue<StageAndCode> picture;
    private final CaptionView caption;

    SlideView(Settings settings, Presenter presenter, ObservableValue<Boolean> showsCode) {
        this.presenter = presenter;
        boolean ofLesson = presenter.talk().slideCount() > 0;
        getStyleClass().addAll("slide", ofLesson ? "of-lesson" : "of-run");
        SlideFigure figure = Controls.growing(new SlideFigure(presenter.slide()));
        picture = presenter
                .player()
                .map(player -> pictures.computeIfAbsent(
                        player, unused -> new StageAndCode(settings, player, unit, showsCode)));
        StackPane place = Controls.growing(new StackPane(picture.getValue()));
        picture.addListener((property, old, now) -> place.getChildren().setAll(now));
        caption = new CaptionView(
                settings, presenter.caption(), unit.multiply(ofLesson ? SlideWords.CAPTION_SIZE : CAPTION_SIZE_ALONE));
        presenter.isAsking().addListener((property, old, now) -> caption.pseudoClassStateChanged(ASKING, now));
        ObservableValue<Boolean> hasRun = presenter.slide().map(slide -> slide.scene() != null);
        Controls.showWhen(place, hasRun);
        Controls.showWhen(caption, hasRun);
        getChildren().addAll(words(settings), figure, place, caption);
        setOnMouseClicked(this::turn);
    }

    /** The margins that keep what comes and goes off the words, the code and the caption. */
    ObservableValue<Insets> aroundPicture() {
        ObservableValue<Number> code = picture.flatMap(StageAndCode::codeWidth);
        return Bindings.createObjectBinding(
                () -> caption.isVisible()
                        ? new Insets(
                                SlideWords.height(presenter.slide().get(), getWidth(), getHeight()),
                                code.getValue().doubleValue(),
                                caption.getHeight() + getInsets().getBottom(),
                                0)
                        : Insets.EMPTY,
                presenter.slide(),
                caption.visibleProperty(),
                caption.heightProperty(),
                code);
    }

    private void turn(MouseEvent click) {
        if (click.getButton() == MouseButton.PRIMARY) {
            presenter.next();
        } else {
            presenter.previous();
        }
    }

    private PictureView words(Settings settings) {
        ObservableValue<Slide> slide = presenter.slide();
        PictureView words = new PictureView(settings);
        words.setId("slide-text");
        words.setDrawing((width, height) -> {
            Sketch sketch = new Sketch(width, height);
            SlideWords.draw(sketch, slide.getValue(), presenter.talk().slideCount(), width, getHeight());
            return sketch.finish();
        });
        words.accessibleTextProperty().bind(slide.map(each -> (each.heading() + "\n" + each.text()).strip()));
        words.prefHeightProperty()
                .bind(Bindings.createDoubleBinding(
                        () -> SlideWords.height(slide.getValue(), getWidth(), getHeight()),
                        slide,
                        widthProperty(),
                        heightProperty()));
        slide.addListener((property, old, now) -> words.redraw());
        Controls.showWhen(words, slide.map(each -> each.number() > 0));
        return words;
    }
}
