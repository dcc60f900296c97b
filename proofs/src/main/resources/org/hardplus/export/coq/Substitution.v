(* Putting terms in place of variables. A function put in place is applied at once. *)
From Coq Require Import QArith Reals FunctionalExtensionality.
From Hardplus Require Import Operations Terms.

Definition under (f : var -> var) (v : var) : var :=
  match v with
  | Bound O => v
  | _ => match f match v with Bound (S i) => Bound i | _ => v end with
         | Bound j => Bound (S j)
         | other => other
         end
  end.

Fixpoint rename (f : var -> var) t :=
  match t with
  | Var v => Var (f v)
  | Lit _ | Truth _ => t
  | Op1 o a => Op1 o (rename f a)
  | Op2 o a b => Op2 o (rename f a) (rename f b)
  | Op3 o a b c => Op3 o (rename f a) (rename f b) (rename f c)
  | App s g a => App s (rename f g) (rename f a)
  | Lam b => Lam (rename (under f) b)
  end.

Lemma rename_ok t : forall f e r, den (rename f t) e r = den t (fun v => e (f v)) r.
Proof.
  induction t; intros; cbn [rename den]; rewrite ?IHt, ?IHt1, ?IHt2, ?IHt3; try reflexivity.
  destruct r; try reflexivity; extensionality x; rewrite IHt; f_equal; extensionality v.
  destruct v as [[|] | | |]; cbn; try reflexivity; now destruct f.
Qed.

Definition shift (d : nat) v := match v with Bound i => Bound (d + i) | _ => v end.

(* Moves a term under d more binders. *)
Definition lift d t := match d with O => t | _ => rename (shift d) t end.

Lemma shift_none (e : env) : (fun v => e (shift 0 v)) = e.
Proof. extensionality v; now destruct v. Qed.

Lemma shift_push d x (e : env) : (fun v => push x e (shift (S d) v)) = fun v => e (shift d v).
Proof. extensionality v; now destruct v. Qed.

Lemma lift_ok d t e r : den (lift d t) e r = den t (fun v => e (shift d v)) r.
Proof. destruct d; [now rewrite shift_none | apply rename_ok]. Qed.

Lemma lift_push t x e r : den (lift 1 t) (push x e) r = den t e r.
Proof. now rewrite lift_ok, shift_push, shift_none. Qed.

(* The variable as it is seen from outside d binders, unless one of them binds it. *)
Fixpoint outside d v :=
  match d, v with
  | S _, Bound O => None
  | S d, Bound (S i) => outside d (Bound i)
  | _, _ => Some v
  end.

Definition substitution := var -> sort -> term.

Section Walk.
  Context (apply : sort -> sort -> term -> term -> term) (values : substitution).

  Fixpoint walk d r t :=
    match t with
    | Var v => match outside d v with Some w => lift d (values w r) | None => t end
    | Lit _ | Truth _ => t
    | Op1 o a => Op1 o (walk d (arg1 o) a)
    | Op2 o a b => Op2 o (walk d (arg2 o) a) (walk d (arg2 o) b)
    | Op3 o a b c => Op3 o (walk d (first3 o) a) (walk d Num b) (walk d (last3 o) c)
    | App s f a => apply s r (walk d (Fn s r) f) (walk d s a)
    | Lam b => match r with Fn _ result => Lam (walk (S d) result b) | _ => t end
    end.

  Context (apply_ok : forall s r f a e, den (apply s r f a) e r = den (App s f a) e r).

  Lemma walk_ok t : forall d r e e',
    (forall v s, e' v s = match outside d v with
                          | Some w => den (values w s) (fun v => e (shift d v)) s
                          | None => e v s
                          end) ->
    den (walk d r t) e r = den t e' r.
  Proof.
    induction t; intros d r e e' H; cbn [walk]; rewrite ?apply_ok; cbn [den];
      rewrite ?(IHt _ _ _ _ H), ?(IHt1 _ _ _ _ H), ?(IHt2 _ _ _ _ H), ?(IHt3 _ _ _ _ H);
      try reflexivity.
    - rewrite H; destruct outside; [apply lift_ok | reflexivity].
    - destruct r; try reflexivity; cbn [den]; extensionality x; apply IHt; intros v s.
      rewrite shift_push; destruct v as [[|] | | |]; cbn; rewrite ?H; now destruct d.
  Qed.
End Walk.

Definition at_sort s a r := if same s r then a else zero.

Lemma at_sort_ok s a e r : den (at_sort s a r) e r = inj s (den a e s) r.
Proof.
  unfold at_sort, inj, cast; destruct same as [p |]; [now destruct p | apply zero_default].
Qed.

Definition innermost s a : substitution :=
  fun v r => match v with Bound O => at_sort s a r | Bound (S i) => Var (Bound i) | _ => Var v end.

Fixpoint apply_up_to (order : nat) s r f a :=
  match order, as_lam f with
  | S lower, Some b => walk (apply_up_to lower) (innermost s a) 0 r b
  | _, _ => App s f a
  end.

Lemma apply_up_to_ok n : forall s r f a e, den (apply_up_to n s r f a) e r = den (App s f a) e r.
Proof.
  induction n; intros; cbn [apply_up_to]; [| look]; try reflexivity.
  change (den (App s (Lam x) a) e r) with (den x (push (inj s (den a e s)) e) r).
  apply walk_ok; auto; intros v u; cbn [outside]; rewrite shift_none.
  destruct v as [[|] | | |]; cbn [innermost]; now rewrite ?at_sort_ok.
Qed.

Definition apply := apply_up_to fuel.

Lemma apply_ok s r f a e : den (apply s r f a) e r = den f e (Fn s r) (den a e s).
Proof. apply apply_up_to_ok. Qed.

Definition substitute values r t := walk apply values 0 r t.

Lemma substitute_ok values r t e e' :
  (forall v s, e' v s = den (values v s) e s) -> den (substitute values r t) e r = den t e' r.
Proof. intro H; apply walk_ok; [apply apply_ok | intros; rewrite shift_none; apply H]. Qed.

Global Opaque apply.

Definition is_var v w := match compare_vars v w with Eq => true | _ => false end.

Definition update (e : env) (x : var) (y : value) : env := fun v => if is_var v x then y else e v.

(* Replaces the variable x, which has the sort s, by a. *)
Definition replace x s a := substitute (fun v r => if is_var v x then at_sort s a r else Var v).

Lemma replace_ok x s a r t e :
  den (replace x s a r t) e r = den t (update e x (inj s (den a e s))) r.
Proof. apply substitute_ok; intros; unfold update; destruct is_var; now rewrite ?at_sort_ok. Qed.

(* The function that takes the value of x to that of t. *)
Definition abstract x r t :=
  Lam (substitute (fun v _ => Var (if is_var v x then Bound 0 else shift 1 v)) r t).

Lemma abstract_ok x s r t e y : den (abstract x r t) e (Fn s r) y = den t (update e x (inj s y)) r.
Proof.
  apply substitute_ok; intros; unfold update; destruct is_var; [reflexivity | now destruct v].
Qed.

(* Whether t is without all the variables that [among] picks. *)
Definition without (among : var -> bool) r t :=
  equal (substitute (fun v _ => if among v then zero else Var v) r t) t.

Lemma without_ok among r t (e e' : env) :
  without among r t = true -> (forall v, among v = false -> e v = e' v) -> den t e r = den t e' r.
Proof.
  intros <-%equal_eq H.
  rewrite !(substitute_ok _ _ _ _ (fun v => if among v then default else e v)); try reflexivity;
    intros v s; destruct (among v) eqn:E; rewrite ?zero_default; cbn; now rewrite <- ?H.
Qed.

Definition lacks x := without (fun v => is_var v x).

Lemma lacks_ok x r t e y : lacks x r t = true -> den t (update e x y) r = den t e r.
Proof. intro H; apply (without_ok _ _ _ _ _ H); unfold update; now intros v ->. Qed.
