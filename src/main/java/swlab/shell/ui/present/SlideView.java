package swlab.shell.ui.present;

import javafx.beans.binding.Bindings;
import javafx.beans.binding.DoubleBinding;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import swlab.engine.lane.Listing;
import swlab.engine.picture.Face;
import swlab.engine.picture.Sketch;
import swlab.engine.scenario.StageContent;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.kit.PictureView;
import swlab.shell.ui.kit.Settings;
import swlab.shell.ui.kit.Talk;
import swlab.shell.ui.player.CaptionView;
import swlab.shell.ui.player.CodeView;
import swlab.shell.ui.player.Player;
import swlab.shell.ui.player.SharedChoices;
import swlab.shell.ui.player.StageView;

/** What the room sees of a slide: its words, its picture or image, the code and the caption. */
final class SlideView extends VBox {
    /** The least that can be read from the back of a hall, in pixels on a screen of 1024×768. */
    private static final double CODE_SIZE = 20;

    /** The code's width on that screen, and the most that it takes where the picture can spare it. */
    private static final double CODE_WIDTH = 420;

    private static final double CODE_BESIDE_CHART = 300;
    private static final double WIDEST_CODE = 640;
    private static final double PICTURE_WIDTH = 680;

    /** As the style sheet sets it, on both sides together. */
    private static final double CODE_MARGIN_EMS = 1;

    private final Presenter presenter;
    private final DoubleBinding unit = Bindings.createDoubleBinding(
            () -> Math.max(0.7, Math.min(getWidth() / 1024, getHeight() / 720)), widthProperty(), heightProperty());
    private final StageView stage;
    private final CodeView code;
    private final CaptionView caption;

    SlideView(Settings settings, Presenter presenter, ObservableValue<Boolean> showsCode) {
        this.presenter = presenter;
        getStyleClass().add("slide");
        SlideFigure figure = Controls.growing(new SlideFigure(presenter.slide()));
        figure.setOnMouseClicked(event -> presenter.next());
        stage = Controls.growing(new StageView(settings, presenter.player()));
        stage.setOnMouseClicked(event -> {
            if (event.getButton() == MouseButton.PRIMARY) {
                presenter.next();
            } else {
                presenter.previous();
            }
        });
        stage.setPrefSize(0, 0);
        code = new CodeView(presenter.player());
        code.language().bind(SharedChoices.codeLanguage(settings));
        sizeCode();
        Controls.showWhen(code, showsCode);
        HBox picture = Controls.growing(new HBox(stage, code));
        caption = new CaptionView(settings, presenter.caption(), unit.multiply(30));
        ObservableValue<Boolean> hasRun = presenter.slide().map(slide -> slide.playback() != null);
        Controls.showWhen(picture, hasRun);
        Controls.showWhen(caption, hasRun);
        getChildren().addAll(words(settings), figure, picture, caption);
    }

    /** The margins that keep what comes and goes off the code and the caption. */
    ObservableValue<Insets> codeAndCaption() {
        return Bindings.createObjectBinding(
                () -> caption.isVisible()
                        ? new Insets(
                                0,
                                code.isVisible() ? code.getWidth() : 0,
                                caption.getHeight() + getInsets().getBottom(),
                                0)
                        : Insets.EMPTY,
                caption.visibleProperty(),
                caption.heightProperty(),
                code.visibleProperty(),
                code.widthProperty());
    }

    /** The code never shrinks to fit. Long lines are broken, and a long listing moves to keep the lit line in view. */
    private void sizeCode() {
        code.styleProperty().bind(unit.map(each -> "-fx-font-size: " + codeSize() + "px"));
        DoubleBinding width = Bindings.createDoubleBinding(
                () -> {
                    if (showsChart()) {
                        return Math.ceil(unit.get() * CODE_BESIDE_CHART);
                    }
                    boolean brief =
                            !presenter.isRecording() && code.language().get().equals(Listing.PSEUDOCODE);
                    double spare = Math.min(WIDEST_CODE, getWidth() / unit.get() - PICTURE_WIDTH);
                    return Math.ceil(unit.get() * (brief ? CODE_WIDTH : Math.max(CODE_WIDTH, spare)));
                },
                unit,
                widthProperty(),
                code.language(),
                presenter.player().options(),
                presenter.slide());
        code.prefWidthProperty().bind(width);
        code.columns().bind(width.map(pixels ->
                (int) ((pixels.doubleValue() - CODE_MARGIN_EMS * codeSize()) / Face.MONO.width("0", codeSize()))));
        code.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        code.setVbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        code.setMinSize(USE_PREF_SIZE, 0);
        code.setPrefHeight(0);
    }

    private boolean showsChart() {
        return presenter.player() instanceof Player run && run.stage() != StageContent.LANES;
    }

    private int codeSize() {
        return (int) (CODE_SIZE * unit.get());
    }

    private PictureView words(Settings settings) {
        ObservableValue<Boolean> hasPicture =
                presenter.slide().map(slide -> slide.playback() != null || slide.figure() != null);
        PictureView words = new PictureView(settings);
        words.setId("slide-text");
        words.setDrawing((width, height) -> {
            Sketch sketch = new Sketch(width, height);
            SlideText.draw(
                    sketch,
                    sketch.area()
                            .inset(hasPicture.getValue() ? 20 : width * 0.06, hasPicture.getValue() ? 4 : height * 0.1),
                    presenter.slide().get().text(),
                    unit.get() * (hasPicture.getValue() ? 26 : 40));
            return sketch.finish();
        });
        words.setOnMouseClicked(event -> presenter.next());
        words.accessibleTextProperty().bind(presenter.slide().map(Talk.Slide::text));
        words.prefHeightProperty()
                .bind(Bindings.createDoubleBinding(
                        () -> hasPicture.getValue() ? heightAbovePicture(unit.get()) : getHeight(),
                        presenter.slide(),
                        unit,
                        widthProperty(),
                        heightProperty()));
        presenter.slide().addListener((property, old, now) -> words.redraw());
        Controls.showWhen(words, presenter.slide().map(slide -> !slide.text().isBlank()));
        return words;
    }

    /** Short texts all get the same height, so that the picture stays still. */
    private double heightAbovePicture(double unit) {
        double needed = SlideText.height(presenter.slide().get().text(), getWidth() - 40, unit * 26) + 10;
        return Math.min(getHeight() / 3, Math.max(unit * 112, needed));
    }
}
