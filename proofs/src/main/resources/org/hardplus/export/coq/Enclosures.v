(* Enclosures of exp and ln from the library Interval. Only certificates that need one load this. *)
From Coq Require Import QArith Reals Qreals Lra Zpower.
From Interval Require Import Xreal Basic Interval Specific_bigint Specific_ops Float_full.
From Hardplus Require Import Terms Rationals Ranges.
From Hardplus Require Replay.
Local Open Scope R_scope.

Module F := SpecificFloat BigIntRadix2.
Module I := FloatIntervalFull F.

Definition rational (f : F.type) : option Q :=
  match F.toF f with
  | Basic.Fnan => None
  | Basic.Fzero => Some 0%Q
  | Basic.Float negative m e =>
      let n := if negative then Zneg m else Zpos m in
      Some match e with
           | Z0 => n # 1
           | Zpos p => n * Zpos (shift_pos p 1) # 1
           | Zneg p => reduced (n # shift_pos p 1)
           end
  end.

Lemma rational_ok f q : rational f = Some q -> F.toX f = Xreal (Q2R q).
Proof.
  assert (S : forall p, Zpos (shift_pos p 1) = Z.pow_pos 2 p)
    by (intro; now rewrite shift_pos_correct, Z.mul_1_r).
  unfold rational, F.toX; destruct F.toF as [| | s m []]; try easy;
    intro H; apply (f_equal (fun o => match o with Some x => Q2R x | None => 0 end)) in H;
    rewrite <- H; reals; unfold Q2R; cbn [Qnum Qden]; now rewrite ?S.
Qed.

Definition range_of (i : I.type) : option range :=
  match i with
  | Float.Ibnd l u => do low <- rational l; do high <- rational u; Some (low, high)
  | _ => None
  end.

Lemma range_of_ok i y :
  contains (I.convert i) y -> forall x, (y = Xnan \/ y = Xreal x) -> encloses (range_of i) x.
Proof.
  destruct i as [| l u]; [easy |]; unfold range_of, I.convert; intros C x Y.
  destruct (rational l) eqn:L; [apply rational_ok in L | easy].
  destruct (rational u) eqn:U; [apply rational_ok in U | easy].
  destruct andb, Y as [-> | ->]; try easy; [| cbn in C; lra].
  change I.F.toX with F.toX in C; now rewrite L, U in C.
Qed.

(* The more digits the argument has before its point, the more bits it needs. *)
Definition precision bits (q : Q) := F.PtoP (Z.to_pos (bits + Z.min (length q) (bits + 1024))).

Definition interval_of p (q : Q) := I.div p (I.fromZ p (Qnum q)) (I.fromZ p (Zpos (Qden q))).

Lemma interval_of_ok p q : contains (I.convert (interval_of p q)) (Xreal (Q2R q)).
Proof.
  pose proof (I.div_correct p _ _ _ _ (I.fromZ_correct p (Qnum q)) (I.fromZ_correct p (Zpos (Qden q)))) as H.
  cbn [Xbind2] in H; unfold Xdiv' in H; destruct (is_zero_spec (IZR (Zpos (Qden q)))) as [E |]; [| exact H].
  now apply eq_IZR in E.
Qed.

Definition transcendental := {|
  exp_at bits q := let p := precision bits q in range_of (I.exp p (interval_of p q));
  ln_at bits q := let p := precision bits q in range_of (I.ln p (interval_of p q))
|}.

Lemma transcendental_sound : sound transcendental.
Proof.
  intros bits q; split; eapply range_of_ok.
  - apply I.exp_correct, interval_of_ok.
  - now right.
  - apply I.ln_correct, interval_of_ok.
  - cbn [Xbind]; unfold Xln'; destruct is_positive; auto.
Qed.

Module Tactic.
  (* A theorem rests on Interval only if its replay fails without. *)
  Tactic Notation "replay_enclosing" constr(agreement) constr(c) constr(goals) :=
    first [ Replay.replay_with algebraic_sound agreement c goals; Replay.accepted
          | Replay.replay_with transcendental_sound agreement c goals; Replay.accepted
          | Replay.replay_with transcendental_sound agreement c goals; Replay.refused ].
End Tactic.
