package spindrift.presets.ship;

import spindrift.presets.form.BooleanType;
import spindrift.presets.form.EnumType;
import spindrift.presets.form.Form;
import spindrift.presets.form.Group;
import spindrift.presets.form.GroupValues;
import spindrift.presets.form.Pair;
import spindrift.presets.form.PairType;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.Quantity;
import spindrift.presets.form.TextType;

/** A test ship and its behaviour. */
public record Ship(GroupValues<Ship> values) implements Group<Ship> {
    public static final Form<Ship> FORM = new Form<>(Ship::new);

    public static final Parameter<Ship, String> NAME =
            FORM.add("name", "Name", TextType.INSTANCE, "Lead", "The name of this ship.");
    public static final Parameter<Ship, Hull> HULL =
            FORM.add("hull", "Hull", new EnumType<>(Hull.class), Hull.BRIG, "Which of the built-in ships this is.");
    public static final Parameter<Ship, Pair> POSITION =
            FORM.add("position", "Position", PairType.POSITION, new Pair(0, 0), "Where the ship is at time 0.");
    public static final Parameter<Ship, Double> HEADING =
            FORM.add("heading", "Heading", Quantity.BEARING, 90.0, "The bearing that the bow points to.");

    public static final Parameter<Ship, Orders> ORDERS = FORM.add(
            "orders",
            "Behaviour",
            new EnumType<>(Orders.class),
            Orders.COURSE,
            "What the ship does while nobody is steering it.");

    public static final Parameter<Ship, Sails> SAILS = FORM.add(
            "sails",
            "Sails",
            new EnumType<>(Sails.class),
            Sails.FULL,
            "Full sail is faster, heels more and turns worse.");

    public static final Parameter<Ship, Boolean> SHORTEN_SAIL = FORM.add(
            "shortenSail",
            "Shorten sail",
            BooleanType.INSTANCE,
            false,
            "Whether the ship reefs and furls as the force rises, down to storm canvas. It sails the same.");

    public static final Parameter<Ship, Boolean> BURNING = FORM.add(
            "burning",
            "Burning wreck",
            BooleanType.INSTANCE,
            false,
            "Whether the ship is charred and on fire, with smoke, flame and an updraught.");

    public static final Parameter<Ship, Double> LENGTH = FORM.add(
            "length",
            "Length",
            Quantity.of("m", 0, 120, 1).limits(0, 500).logarithmicAbove(5).zeroForAutomatic(),
            0.0,
            "The length of the waterline, at least 2 m; 0 uses the length of the hull or model.");

    public static final Parameter<Ship, Handling> HANDLING =
            FORM.add("handling", "Handling", Handling.FORM, "How the ship sails and turns.");
    public static final Parameter<Ship, ShipModel> MODEL =
            FORM.add("model", "Custom model", ShipModel.FORM, "A model that replaces the built-in hull.");

    public static final Parameter<Ship, Buoyancy> BUOYANCY =
            FORM.add("buoyancy", "Buoyancy", Buoyancy.FORM, "How the ship floats.");
}
