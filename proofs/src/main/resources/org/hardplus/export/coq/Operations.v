(* What the operations of Hardplus mean over Coq's reals, where Coq has no name for them.
   The statements in Theorems.v and Definitions.v use these and Coq's own library, and no more. *)
From Coq Require Import Reals Lra Lia Classical.
Local Open Scope R_scope.

Definition decide (P : Prop) : {P} + {~ P}.
Proof. destruct (ClassicalDedekindReals.sig_not_dec P); [left; now apply NNPP | now right]. Qed.

Definition If (P : Prop) (a b : R) : R := if decide P then a else b.

Definition integer (x : R) : Prop := exists n : Z, x = IZR n.
Definition floor (x : R) : R := IZR (Int_part x).
Definition ceil (x : R) : R := - floor (- x).
Definition hard (y : R) : R := Rmax y 0.
Definition thresh (y : R) : R := If (y >= 0) 1 0.
Definition soft (y : R) : R := ln (1 + exp y).

(* A whole power of any number, or any power of a positive number. All others are 0. *)
Definition power (x y : R) : R :=
  If (integer y) (powerRZ x (Int_part y)) (If (x > 0) (Rpower x y) 0).

(* Joins the values of f at the [count] integers that end at [last]. *)
Fixpoint joined (join : R -> R -> R) (empty : R) (f : R -> R) (last : Z) (count : nat) : R :=
  match count with
  | O => empty
  | S fewer => join (joined join empty f (last - 1) fewer) (f (IZR last))
  end.

Definition over (join : R -> R -> R) (empty a b : R) (f : R -> R) : R :=
  joined join empty f (Int_part b) (Z.to_nat (Int_part b - Int_part a + 1)).

(* The sum and the product of f over the integers from a to b. *)
Definition Sum (a b : R) (f : R -> R) : R := over Rplus 0 a b f.
Definition Prod (a b : R) (f : R -> R) : R := over Rmult 1 a b f.

(* The least upper bound of the reals at which S is positive, or 0 if there is none. *)
Definition Sup (S : R -> R) : R :=
  match decide (bound (fun x => S x > 0)), decide (exists x, S x > 0) with
  | left bounded, left inhabited => proj1_sig (completeness _ bounded inhabited)
  | _, _ => 0
  end.

(* The entry with index i of a table whose indices start at [first], or 0 outside it. *)
Fixpoint entry (first : Z) (entries : list R) (i : R) : R :=
  match entries with
  | nil => 0
  | cons x rest => If (i = IZR first) x (entry (first + 1) rest i)
  end.

(* The rest of this file are lemmas. *)

Lemma If_true (P : Prop) a b : P -> If P a b = a.
Proof. unfold If; destruct decide; tauto. Qed.

Lemma If_false (P : Prop) a b : ~ P -> If P a b = b.
Proof. unfold If; destruct decide; tauto. Qed.

Lemma integer_IZR n : integer (IZR n).
Proof. now exists n. Qed.

Lemma Int_part_bounds x : IZR (Int_part x) <= x < IZR (Int_part x) + 1.
Proof. destruct (base_Int_part x); lra. Qed.

Lemma Int_part_greatest n x : IZR n <= x -> (n <= Int_part x)%Z.
Proof.
  intro; pose (Int_part_bounds x).
  apply Z.lt_succ_r, lt_IZR; rewrite succ_IZR; lra.
Qed.

Lemma Int_part_IZR n : Int_part (IZR n) = n.
Proof. apply Z.le_antisymm; [apply le_IZR, Int_part_bounds | apply Int_part_greatest; lra]. Qed.

Lemma power_whole x n : power x (IZR n) = powerRZ x n.
Proof. unfold power; now rewrite If_true, Int_part_IZR by apply integer_IZR. Qed.

Lemma power_positive x y : 0 < x -> power x y = exp (y * ln x).
Proof.
  intro; destruct (classic (integer y)) as [[n ->] | fractional].
  - now rewrite power_whole, powerRZ_Rpower.
  - unfold power; now rewrite If_false, If_true.
Qed.

Lemma power_zero y : 0 < y -> power 0 y = 0.
Proof.
  intro H; destruct (classic (integer y)) as [[n ->] | fractional].
  - rewrite power_whole; apply lt_IZR in H; destruct n; try lia; apply pow_i; lia.
  - unfold power; rewrite !If_false; auto; lra.
Qed.

Lemma exp_rises x y : x <= y -> exp x <= exp y.
Proof. intros [H | ->]; [left; now apply exp_increasing | lra]. Qed.

Lemma ln_rises x y : 0 < x -> x <= y -> ln x <= ln y.
Proof. intros ? [H | ->]; [left; now apply ln_increasing | lra]. Qed.
