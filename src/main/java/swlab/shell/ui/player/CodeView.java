package swlab.shell.ui.player;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.geometry.Bounds;
import javafx.geometry.Dimension2D;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import swlab.engine.lane.Algorithm;
import swlab.engine.lane.Listing;
import swlab.engine.picture.Face;
import swlab.engine.playback.Frame;
import swlab.engine.playback.LaneFrame;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Track;
import swlab.engine.text.Messages;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.kit.Scroller;

/** The listing of the lane that speaks, with the current line lit. */
public final class CodeView extends Scroller {
    private static final PseudoClass LIT = PseudoClass.getPseudoClass("lit");

    /** As the style sheet sets them, rounded up. */
    private static final double LINE_EMS = 1.8;

    private static final double MARGIN_EMS = 2.6;

    private final Player player;
    private final VBox pages = new VBox();
    /** Lanes take turns to speak, and styling a listing anew at each turn would cost a frame. */
    private final Map<List<String>, VBox> recent = new HashMap<>();

    private final Map<Algorithm, Listing> listings = new HashMap<>();
    private final BooleanProperty java = new SimpleBooleanProperty();
    private final ObjectProperty<Listing> listing = new SimpleObjectProperty<>(new Listing(List.of(), Map.of()));
    private VBox lines = new VBox();
    private List<Object> listed = List.of();

    public CodeView(Player player) {
        this.player = player;
        setId("code");
        setContent(pages);
        setFitToWidth(true);
        pages.setMinWidth(USE_PREF_SIZE);
        setAccessibleText(Messages.of(CodeView.class).get("code"));
        Controls.whileShown(this, this::update, player.frame(), player.lane(), player.byLine(), java);
        Controls.whenHidden(this, () -> listed = List.of());
        viewportBoundsProperty().addListener((property, old, now) -> {
            if (old.getHeight() != now.getHeight()) {
                Platform.runLater(this::update);
            }
        });
    }

    /** Whether it shows the Java source rather than pseudocode. */
    public BooleanProperty java() {
        return java;
    }

    /** The size that shows the whole listing, in ems. */
    public ObservableValue<Dimension2D> extent() {
        return listing.map(CodeView::extentOf);
    }

    private static Dimension2D extentOf(Listing listing) {
        double widest = listing.lines().stream()
                .mapToDouble(line -> Face.MONO.width(line, 1))
                .max()
                .orElse(0);
        double rows = listing.lines().stream()
                .mapToDouble(line -> line.isBlank() ? 0.5 : 1)
                .sum();
        return new Dimension2D(MARGIN_EMS + widest, LINE_EMS * (0.5 + rows));
    }

    private void update() {
        Frame frame = player.frame().get();
        LaneFrame<?, ?> speaker = frame.speaker(player.lane().get());
        Track<?, ?> track = frame.playback().tracks().stream()
                .filter(each -> each.algorithm().equals(speaker.algorithm()))
                .findFirst()
                .orElseThrow();
        List<Object> wanted = List.of(frame.playback(), java.get());
        if (!wanted.equals(listed)) {
            listed = wanted;
            listings.clear();
        }
        Listing next = listings.computeIfAbsent(
                track.algorithm(), algorithm -> java.get() ? Listing.java(algorithm) : track.pseudocode());
        if (!next.equals(listing.get())) {
            list(next);
        }
        // Stepping by operation, the caption is about all of it.
        List<Integer> lit = player.byLine().get() || !speaker.done()
                ? next.linesOf(speaker.step())
                : next.linesRun(speaker.stepsTaken());
        for (int i = 0; i < lines.getChildren().size(); i++) {
            lines.getChildren().get(i).pseudoClassStateChanged(LIT, lit.contains(i));
        }
        if (!lit.isEmpty()) {
            reveal(lines.getChildren().get(lit.get(player.byLine().get() ? lit.size() - 1 : lit.size() / 2)));
        }
    }

    private void list(Listing next) {
        listing.set(next);
        if (recent.size() > Playback.MOST_LANES_DRAWN) {
            recent.clear();
        }
        lines = recent.computeIfAbsent(next.lines(), CodeView::page);
        pages.getChildren().retainAll(recent.values());
        if (lines.getParent() == null) {
            pages.getChildren().add(lines);
        }
        for (Node page : pages.getChildren()) {
            page.setVisible(page.equals(lines));
            page.setManaged(page.equals(lines));
        }
    }

    private static VBox page(List<String> text) {
        VBox page = Controls.styled(new VBox(), "code");
        for (String line : text) {
            Label label = new Label(line);
            label.setMaxWidth(Double.MAX_VALUE);
            if (line.isBlank()) {
                label.getStyleClass().add("blank");
            } else if (!line.startsWith(" ") && !line.equals("}")) {
                label.getStyleClass().add("head");
            }
            page.getChildren().add(label);
        }
        return page;
    }

    private void reveal(Node line) {
        if (line.getLayoutBounds().getHeight() <= 0) {
            applyCss();
        }
        layout();
        double view = getViewportBounds().getHeight();
        double hidden = lines.getHeight() - view;
        Bounds place = line.getBoundsInParent();
        double top = getVvalue() * hidden;
        if (hidden > 0
                && (place.getMinY() < top + place.getHeight() || place.getMaxY() > top + view - place.getHeight())) {
            setVvalue(Math.max(0, Math.min(1, (place.getCenterY() - view / 2) / hidden)));
        }
    }
}
